from voicekeeper.cli.main import main

main()
