"""What hovering shows: each thing's rule, and what it is worth now."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import NUMBERS, bonus_points, phase_points
from sobremesa.core.burgundy.preview import final_points_added, mine_payments_left, points_by_space
from sobremesa.core.burgundy.rules import scoring
from sobremesa.core.burgundy.rules.dice import hiring_income
from sobremesa.core.burgundy.rules.goods import sale_income, sale_points
from sobremesa.core.burgundy.state import GIVEN_SOURCES, LARGE_BONUS, SOURCES, Player, State
from sobremesa.core.burgundy.tiles import Tile
from sobremesa.core.game import NOBODY
from sobremesa.desktop.burgundy.drawing import pieces
from sobremesa.desktop.burgundy.scene.context import DrawingContext
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import listed, number, tr, trn
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.frame import Tip
from sobremesa.desktop.table.looks import look

_TILE_SIZE = (84, 97)
_LINE = 19


def score_rows(state: State) -> list[tuple[str, list[int]]]:
    """Each source's points for each seat, with final scoring as if the game ended now."""
    by_seat = [dict(zip(SOURCES, player.points, strict=True)) for player in state.players]
    if state.winner == NOBODY:
        for points, player in zip(by_seat, state.players, strict=True):
            points.update(scoring.final_points(state, player))
    rows = [(source, [points[source] for points in by_seat]) for source in SOURCES]
    return [
        (words.source_name(source), row) for source, row in rows if source not in GIVEN_SOURCES or any(row)
    ]


def _about_tile(state: State, tile: Tile, notes: list[str]) -> Tip:
    text = "\n\n".join(filter(None, [words.tile_rule(tile, state.options.is_2019), " ".join(notes)]))
    return Tip(words.tile_name(tile), text, pieces.tile_look(state, tile), _TILE_SIZE)


def loose_tile(context: DrawingContext, seat: int, tile: Tile) -> Tip:
    """A tile in a depot or in storage, valued for that seat."""
    return _about_tile(context.state, tile, list(_worth(context.state, seat, context.seats[seat].name, tile)))


def _worth(state: State, seat: int, name: str, tile: Tile) -> Iterator[str]:
    player = state.players[seat]
    room = player.duchy.room_for(tile)
    if not room:
        yield tr("{name} has no space left for it.", name=name)
        return
    if now := points_by_space(state, seat, tile):
        *others, numbers = sorted({str(NUMBERS[space]) for space in now})
        if others:
            numbers = tr("{others} or {last}", others=", ".join(others), last=numbers)
        yield tr("{name} can place it with a {numbers}.", name=name, numbers=numbers)
        if best := max(now.values()):
            yield tr("On the best space it scores {points} at once.", points=words.points(best))
    else:
        yield tr("No space for it touches {name}’s tiles yet.", name=name)
    if later := final_points_added(state, seat, tile):
        yield tr("As things stand, it adds {points} at the end.", points=words.points(later))
    elif tile.colour == tiles.MONASTERY and tile.kind >= tiles.SCORES_KINDS_SOLD:
        yield tr("So far it would add nothing at the end.")
    if tile.colour == tiles.MINE:
        yield tr(
            "Placed in this phase, it pays {silver} in all.", silver=words.silver(mine_payments_left(state))
        )


def taken_tile(context: DrawingContext, seat: int, tile: Tile) -> Tip:
    return _about_tile(context.state, tile, [tr("{name} has just taken it.", name=context.seats[seat].name)])


def space(context: DrawingContext, seat: int, index: int) -> Tip:
    state, player = context.state, context.state.players[seat]
    duchy = player.duchy
    region, tile = duchy.board.region_of[index], duchy.tiles[index]
    notes = []
    if tile is None:
        notes.append(tr("It takes a die that shows {number}.", number=NUMBERS[index]))
        if duchy.filled and not duchy.reachable >> index & 1:
            notes.append(tr("No tile touches it yet."))
    elif tile.colour == tiles.MONASTERY and tile.kind >= tiles.SCORES_KINDS_SOLD:
        points = words.points(scoring.monastery_points(state, player, tile.kind))
        notes.append(tr("So far: {points}.", points=points))
    if empty := (region.mask & ~duchy.filled).bit_count():
        notes.append(
            trn(
                "Its region has {n} empty space. Finished in this phase, it scores {size} + {phase} points.",
                "Its region has {n} empty spaces. Finished in this phase, it scores {size} + {phase} points.",
                empty,
                size=region.points,
                phase=phase_points(state.phase),
            )
        )
    else:
        notes.append(tr("Its region is finished."))
    return _about_tile(state, tile, notes) if tile else Tip(words.space_name(region.colour), " ".join(notes))


def goods(state: State, kind: int, count: int, where: str = "") -> Tip:
    points = words.points(sale_points(state, count))
    sale = tr("Sells with a {number}, for {points}.", number=kind, points=points)
    title = words.goods([(kind, count)])
    return Tip(words.sentence_case(title), f"{where} {sale}".strip(), look(pieces.goods, kind), (64, 64))


def depot(index: int) -> Tip:
    if not index:
        text = tr("Once a turn you may buy one of these tiles for 2 silver. It takes no die.")
    else:
        text = tr("A die that shows {number} takes one of its tiles. A ship loads its goods.", number=index)
    return Tip(words.depot_name(index), text)


def phases(state: State) -> Tip:
    text = tr(
        "A region finished in this phase scores {points} on top of its size. After five rounds the mines "
        "pay and the depots get new tiles. The game ends after phase E.",
        points=words.points(phase_points(state.phase)),
    )
    return Tip(words.phase_name(state.phase), text)


def white_die(state: State) -> Tip:
    text = tr("The white die sent this round’s goods to depot {depot}.", depot=state.white_die)
    return Tip(words.round_name(state.round), text)


def track(context: DrawingContext) -> Tip:
    def names(seats: tuple[int, ...]) -> str:
        return listed([context.seats[seat].name for seat in seats])

    text = tr(
        "Each ship moves its owner on one space. The furthest plays first, and in a stack the one on top."
        "\n\nThis round: {now}.\nNext round: {next}.",
        now=names(context.state.order),
        next=names(context.state.track),
    )
    return Tip(tr("Turn order"), text)


def bonus(context: DrawingContext, colour: int) -> Tip:
    state, duchy = context.state, context.state.players[context.large].duchy
    players, left = len(state.players), state.bonuses_left(colour)
    lines = [
        tr(
            "The first to fill every space of this colour scores {first}, and the second {second}.",
            first=words.points(bonus_points(players, True)),
            second=bonus_points(players, False),
        )
    ]
    if left < LARGE_BONUS:
        lines.append(tr("The first is taken.") if left else tr("Both are taken."))
    lines.append(
        tr(
            "{name} has filled {filled} of {spaces}.",
            name=context.seats[context.large].name,
            filled=duchy.count(colour),
            spaces=len(duchy.board.spaces_of[colour]),
        )
    )
    return Tip(tr("Bonus tile: {colour}", colour=words.colour_name(colour)), " ".join(lines))


def workers(state: State, seat: int) -> Tip:
    player = state.players[seat]
    text = tr(
        "A worker turns a die up or down by 1, and 6 is next to 1. They are spent for you when a move needs "
        "them.\n\nDrop any die here to get {gain}. At the end, every two score 1 point.",
        gain=words.wealth(*hiring_income(player.duchy)),
    )
    return Tip(words.workers(player.workers), text)


def silver(state: State, seat: int) -> Tip:
    player = state.players[seat]
    text = tr("Once a turn, 2 silver buy a tile from the black depot. At the end, each scores 1 point.")
    if income := words.wealth(*scoring.mine_income(player.duchy)):
        text += "\n\n" + tr("The mines pay {income} at the end of each phase.", income=income)
    return Tip(words.silver(player.silver), text)


def market(state: State, seat: int) -> Tip:
    player = state.players[seat]
    text = tr(
        "Drop a stack of goods here to sell it, with a die of its number. Each tile scores {points}, and the "
        "sale pays {income}.",
        points=words.points(sale_points(state, 1)),
        income=words.wealth(*sale_income(player.duchy)),
    )
    return Tip(tr("Sell goods"), text)


def sold(player: Player) -> Tip:
    sales = words.goods(enumerate(player.sold))
    text = tr("Sold so far: {goods}.", goods=sales) if sales else tr("Nothing has been sold yet.")
    return Tip(words.source_name("sales"), f"{text} {tr('Monasteries 15 and 25 count them at the end.')}")


def keycap(letter: str) -> Tip:
    return Tip(tr("Key {key}", key=letter), words.key_use(letter))


def storage() -> Tip:
    return Tip(tr("Storage"), tr("Tiles wait here between the depot and the duchy. It holds three."))


def hold() -> Tip:
    return Tip(tr("Goods"), tr("Ships bring goods from the depots. There is room for three kinds."))


def die(face: int, is_used: bool) -> Tip:
    text = tr(
        "It takes a tile from depot {number}, places a tile on a {number}, sells {goods}, or takes workers."
        "\n\nThe cheaper die is chosen for you. Click a die first to use that one.",
        number=face,
        goods=words.goods_name(face),
    )
    return Tip(tr("Die: {number}", number=face), tr("It has been used.") if is_used else text)


def score(context: DrawingContext, seat: int) -> Tip:
    state, name = context.state, context.seats[seat].name
    rows = [(label, points[seat]) for label, points in score_rows(state)]
    total = sum(points for _, points in rows)
    rows.append((tr("If the game ended now") if state.winner == NOBODY else tr("Final score"), total))
    text = tr("{name} has {points}.", name=name, points=words.points(state.players[seat].score))
    return Tip("", text, look(_breakdown, tuple(rows)), (228, _LINE * len(rows)))


def _breakdown(painter: QPainter, rect: QRectF, rows: tuple[tuple[str, int], ...]) -> None:
    for index, (label, points) in enumerate(rows):
        line, is_total = (
            QRectF(rect.left(), rect.top() + index * _LINE, rect.width(), _LINE),
            index == len(rows) - 1,
        )
        if is_total or index % 2:
            painter.fillRect(line, paint.faded(theme.RULE_LINE, 0.5 if is_total else 0.16))
        ink = theme.INK if points or is_total else theme.INK_SOFT
        paint.text(painter, line.adjusted(4, 0, -36, 0), label, 14, ink, paint.LEFT, bold=is_total)
        paint.text(painter, paint.inset(line, 4, 0), number(points), 14, ink, paint.RIGHT, bold=bool(points))
