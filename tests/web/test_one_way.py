"""A change to a game is loaded, decided, saved and presented, each once."""

from sqlalchemy import event

from tests.api import first_legal, move, new_game, reload, send
from tutor.play import deciding
from tutor.store.database import db


def test_a_move_is_one_commit_and_holds_no_connection_while_it_is_decided(app, client, monkeypatch):
    game, commits, held, decide = new_game(client), [], [], deciding.decide_move

    def watched(*arguments):
        held.append(db.engine.pool.checkedout())
        return decide(*arguments)

    monkeypatch.setattr(deciding, "decide_move", watched)
    with app.app_context():
        event.listen(db.engine, "commit", commits.append)
    while game["legal"]:
        game = move(client, game, first_legal(game))
    assert len(commits) == 14 and held == [0] * 14


def test_what_is_presented_after_a_save_is_what_a_later_load_gives(client):
    game, undone = new_game(client, rules={"target": 30}), False
    while game["phase"] != "game_over":
        if game["phase"] == "hand_over":
            game = send(client, game, "next").json
        elif len(game["undo"]) > 2 and not undone:
            game, undone = send(client, game, "undo").json, True
        else:
            game = move(client, game, first_legal(game), guard=game["stop"] is None)
            del game["verdict"], game["held"]
        assert game == reload(client, game)
    assert undone
