"""Games: each change is loaded, decided and saved. Also their reviews and replays."""
