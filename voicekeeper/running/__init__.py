"""The running keeper: one loop that takes input from anywhere and gives replies to any front end."""
