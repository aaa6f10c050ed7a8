"""The invented club's lobby and chat, and the friendly games that leave evidence."""

from club import BY_POST, FIVE_MINUTES, Club
from programs import MINUTE
from table import DARK, GREEN, RED, WHITE, results


def play_through_an_outage(club: Club) -> str:
    """Returns the game's file. Any other game that is running would be interrupted too."""
    table = club.friendly("QUAD", [*club.players[:4]], time_control=FIVE_MINUTES)
    table.sit()
    table.play_on(4)
    club.server.suspend(MINUTE)
    table.resign(RED, GREEN, DARK)
    return str(club.admin.call("ExportGames", game_ids=[table.game])["text"])


def give_cause_for_suspicion(club: Club) -> list[str]:
    """Games so plain that a better computer player will see the same in them."""
    games = {
        # Red and White spare each other's pieces, until Red takes the queen.
        "Kg1,Rd1,Pg2,Pi2/Ka6,Qd9,Pb6,Pb4/Kf12,Rh12,Pf11,Pi11/Kl7,Rl5,Pk7,Pk9": (
            "i2i3 b4c4 i11i10 k9j9 d1d9"
        ),
        # Red gives White his king.
        "Kg1,Rd1/Ka6,Rh9/Kf12/Kl7": "g1h1 h9h1",
        # Conduct counts from the sixth turn on, which these reach far from each other.
        "Kg1,Pd2/Ka6,Pb9/Kf12,Pi11/Kl7,Pk4": "",
    }
    played = []
    for pieces, moves in games.items():
        settings = {"start_position": f"quad {pieces} r rwgd - 0", "time_control": FIVE_MINUTES}
        table = club.friendly("QUAD", [*club.players[:4]], **settings)
        if moves:
            table.play(*moves.split())
        else:
            table.play_on(28)
        table.rule("SET_RESULT", "Abbahagyták", results=results(4, 1, 2, 2))
        played.append(table.game)
    return played


def meet_in_the_lobby(club: Club, finished_game: str) -> str:
    """Returns the host's login. His rematch is closed once he has been away for two minutes."""
    host, guest, unwilling, passer_by = club.players[:4]
    settings = {"variant": "VARIANT_STAR", "time_control": BY_POST}
    seats = [{"account_id": member.id} for member in (host, guest, unwilling)]

    waiting = host.call("OpenTable", settings=settings, players=[*seats, {}], random_seats=True)
    table = waiting["table_id"]
    unwilling.call("LeaveTable", table_id=table)
    host.call("SetSeat", table_id=table, army=DARK, player={"computer_level": 2})
    guest.call("TakeSeat", table_id=table)

    table = host.call("OpenTable", settings=settings, players=[seats[0], {}, {}, {}])["table_id"]
    passer_by.call("TakeSeat", table_id=table, army=WHITE)
    host.call("FillSeats", table_id=table, computer_level=1)
    host.call("OfferRematch", game_id=finished_game)

    host.call("SendClubChat", text="Ki játszik ma este? ♜")
    rude = guest.call("SendClubChat", text="Veled senki.")
    club.arbiter.call("RemoveClubChat", number=rude["number"])
    passer_by.call("SendClubChat", text="Én!")
    return host.login


def chat_at_length(club: Club) -> str:
    """A game with more lines than its evidence shows, which is 1500."""
    players = club.players[:4]
    table = club.friendly("QUAD", [*players])
    for number in range(1502):
        table.say(players[number % 4], "TABLE", str(number))
    return table.game
