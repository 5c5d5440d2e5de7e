"""Train the phone head on what training.encode made. The only code here that needs torch.

python -m training.fit DATA_FOLDER OUT.npz EPOCHS
"""

import random
import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

WIDTH, BLOCKS, BATCH, HELD_OUT = 256, 3, 12, 120
Example = tuple[torch.Tensor, str]


class PhoneHead(nn.Module):
    """voicekeeper/hearing/whisper/phone_head.py runs the same layers in numpy."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(2 * 512, WIDTH)
        self.blocks = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in range(BLOCKS))
        self.last = nn.Linear(WIDTH, outputs)

    def forward(self, encoded: torch.Tensor) -> torch.Tensor:
        pairs = encoded[:, : encoded.shape[1] // 2 * 2].reshape(len(encoded), -1, 2 * 512)
        if self.training:  # whole channels, so that no few of them can carry a voice's quirks
            pairs = pairs * functional.dropout(torch.ones_like(pairs[:, :1]), 0.15)
        state = self.first(pairs)
        for block in self.blocks:
            padded = functional.pad(functional.layer_norm(state, [WIDTH]), (0, 0, 1, 1))
            context = torch.cat([padded[:, :-2], padded[:, 1:-1], padded[:, 2:]], dim=2)
            state = state + functional.dropout(block(context).relu(), 0.1, self.training)
        logits: torch.Tensor = self.last(functional.layer_norm(state, [WIDTH]))
        return logits.log_softmax(dim=2)


def read(folder: Path) -> list[Example]:
    examples: list[Example] = []
    for path in sorted(folder.glob("*.npz")):
        shard = np.load(path)
        frames = torch.from_numpy(shard["features"]).split(shard["lengths"].tolist())
        examples += zip(frames, map(str, shard["labels"]), strict=True)
    return examples


def batches(examples: list[Example]) -> list[list[Example]]:
    by_length = sorted(examples, key=lambda example: len(example[0]) + random.uniform(0, 20))
    groups = [by_length[at : at + BATCH] for at in range(0, len(by_length), BATCH)]
    return random.sample(groups, len(groups))


def loss(head: PhoneHead, batch: list[Example], phones: str) -> torch.Tensor:
    encoded = nn.utils.rnn.pad_sequence([frames for frames, _ in batch], batch_first=True)
    return functional.ctc_loss(
        head(encoded.float()).transpose(0, 1),
        torch.tensor([phones.index(phone) for _, label in batch for phone in label]),
        torch.tensor([len(frames) // 2 for frames, _ in batch]),
        torch.tensor([len(label) for _, label in batch]),
        zero_infinity=True,
    )


def main(data: str, out: str, epochs: str) -> None:
    random.seed(0)
    torch.manual_seed(0)
    examples = read(Path(data))
    held_out, examples = examples[:HELD_OUT], examples[HELD_OUT:]
    phones = "_" + "".join(sorted({phone for _, label in examples for phone in label}))
    head = PhoneHead(len(phones))
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05)
    steps = int(epochs) * len(batches(examples))
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, steps, pct_start=0.1)
    for epoch in range(int(epochs)):
        head.train()
        for batch in batches(examples):
            optimiser.zero_grad()
            loss(head, batch, phones).backward()
            nn.utils.clip_grad_norm_(head.parameters(), 1.0)
            optimiser.step()
            schedule.step()
        head.eval()
        with torch.no_grad():
            print(f"epoch {epoch}: {loss(head, held_out, phones):.3f} nats a phone", flush=True)
        weights = {name: value.half().numpy() for name, value in head.state_dict().items()}
        np.savez(out, phones=np.array(phones), **weights)


if __name__ == "__main__":
    main(*sys.argv[1:])
