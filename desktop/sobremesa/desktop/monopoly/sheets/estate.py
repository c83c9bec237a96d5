"""All of one player's property: whole groups are built in a click, and deeds mortgaged several at a time."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import BOARD, GROUPS, HOTEL, Group, count_in, squares_in
from sobremesa.core.monopoly.estate_plans import (
    Plan,
    building_groups,
    level_plan,
    lift_plan,
    mortgage_plan,
    next_site,
    spare_deeds,
)
from sobremesa.core.monopoly.preview import cash_change
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.rent import rent
from sobremesa.core.monopoly.steps import ToEndTurn, ToRoll
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.monopoly.drawing import estate
from sobremesa.desktop.monopoly.drawing.layout import columns, strip
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import BUTTON, ON_SHEET_Z, DrawingContext
from sobremesa.desktop.monopoly.text.words import buildings, group_name
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.frame import Command, Do, Explain, Key, Play, Tip
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import around

SLIPS_A_ROW = 6
_ROW = 48
_CAPTION = 20
_MOST_ROWS_UNDER_CAPTIONS = 7
_AROUND_ROWS = 60 + BUTTON + 4  # the title, the margins and the buttons


def draw_estate(at: DrawingContext, seat: int) -> None:
    state, mat = at.state, at.layout.mat
    groups, deeds = building_groups(state, seat), state.players[seat].deeds
    others = [square for group in GROUPS if group not in groups for square in squares_in(deeds & group.mask)]
    rows = len(groups) + math.ceil(len(others) / SLIPS_A_ROW)
    caption = _CAPTION if rows <= _MOST_ROWS_UNDER_CAPTIONS else 0
    pitch = min(_ROW, (mat.height() - _AROUND_ROWS - caption) // max(1, rows))
    paper = around(mat.center(), mat.width(), _AROUND_ROWS + caption + pitch * rows)
    room = at.sheet(paper, tr("{name}’s property", name=at.name(seat)), seat)
    _draw_means(at, strip(room, 0, 28).translated(0, -36), seat)
    if caption:
        _draw_captions(at, strip(room, 0, caption - 3), bool(groups))
    places = [strip(room, caption + place * pitch, pitch - (5 if pitch > 34 else 2)) for place in range(rows)]
    for group, row in zip(groups, places, strict=False):
        _draw_group(at, row, seat, group)
    spots = [spot for row in places[len(groups) :] for spot in columns(row, SLIPS_A_ROW, 4)]
    for square, spot in zip(others, spots, strict=False):
        lay_slip(at, spot, square)
    _draw_commands(at, strip(room, -BUTTON, BUTTON), seat)
    at.frame.shortcuts[Qt.Key.Key_B] = at.ui.close
    at.frame.prompt = tr("{name}: build a whole group, or pick deeds to mortgage.", name=at.name(seat))


def lay_slip(at: DrawingContext, rect: QRectF, square: int) -> None:
    """A deed that a click picks, here or wherever else it shows."""
    frame, key, name = at.frame, ("slip", square), at.words.square(square)
    is_picked = bool(at.ui.picked & BOARD[square].bit)
    face = look(estate.slip, at.holding(square), name, is_picked)
    spoken = tr("{square}, picked", square=name) if is_picked else name
    frame.put(key, rect, face, ON_SHEET_Z, name=spoken, tip=lambda: _aside(at, tips.square_tip(at, square)))
    frame.spotlight(key, [("square", square)])
    frame.tap(key, partial(at.ui.pick, square))


def _draw_means(at: DrawingContext, row: QRectF, seat: int) -> None:
    state, (left, *_, right) = at.state, columns(row, 4)
    cash = tr("Cash: {amount}", amount=at.words.money(state.players[seat].cash))
    at.text("means", left, cash, 16, align=paint.LEFT, bold=True)
    stock = trn("{n} house in the bank", "{n} houses in the bank", max(0, state.houses))
    at.text("stock", right, stock, 14, theme.INK_SOFT, paint.RIGHT)


def _draw_captions(at: DrawingContext, row: QRectF, has_groups: bool) -> None:
    left, right = columns(row, 2, 8)
    at.text("picking", left, tr("Click deeds to pick them"), 14, theme.INK_SOFT, paint.LEFT)
    if has_groups:
        at.text("levels", right, tr("Buildings on each street"), 14, theme.INK_SOFT, paint.LEFT)


def _draw_group(at: DrawingContext, row: QRectF, seat: int, group: Group) -> None:
    frame, state = at.frame, at.state
    streets = squares_in(state.players[seat].deeds & group.mask)
    for square, spot in zip(streets, columns(row, SLIPS_A_ROW, 4), strict=False):
        lay_slip(at, spot, square)
    *spots, last = columns(columns(row, 2, 8)[1], HOTEL + 2, 2)
    for level, spot in enumerate(spots):
        key, plan = ("level", group.id, level), level_plan(state, seat, group, level)
        title = tr("{group}: {buildings} on each", group=group_name(group), buildings=buildings(level))
        do = at.carry_out(seat, plan) if plan.actions else Explain(tr("That is what stands there now."))
        price = _brief_price(at, plan) if plan.actions else ""
        face = look(estate.level_button, level, price, frame.allows(do))
        tip = partial(_level_tip, at, title, streets, plan, do)
        frame.put(key, spot, face, ON_SHEET_Z, name=title, tip=tip)
        frame.spotlight(key, [("square", square) for square in streets])
        frame.tap(key, do)
    build = actions.BUILD[next_site(state, seat, group)]
    name = at.order(seat, build)
    tip = partial(Tip, name, at.words.change(cash_change(state, build)))
    frame.button(("one more", group.id), last, "+1", Play(seat, build), ON_SHEET_Z, name=name, tip=tip)


def _is_priced(plan: Plan) -> bool:
    """A plan that stops short has no price, unless it is cash that is lacking."""
    return plan.refusal in (None, Refusal.NOT_ENOUGH_CASH)


def _brief_price(at: DrawingContext, plan: Plan) -> str:
    if not _is_priced(plan):
        return "—"
    change = plan.cash_change
    figure = at.words.brief(abs(change)) if at.words.scale > 1 else at.words.figure(abs(change))
    return ("+" if change > 0 else "−" if change else "") + figure


def _level_tip(at: DrawingContext, title: str, streets: list[int], plan: Plan, do: Do) -> Tip:
    money = at.words.money
    lines = [do.text] if isinstance(do, Explain) else [at.words.change(plan.cash_change)]
    if any(isinstance(action, actions.Lift) for action in plan.actions):
        lines.append(tr("The price includes lifting the mortgages."))
    lines += [
        tr("{square}: rent {amount}", square=at.words.square(each), amount=money(rent(plan.outcome, each, 0)))
        for each in (streets if _is_priced(plan) else ())
    ]
    return _aside(at, Tip(title, "\n".join(lines)))


def _aside(at: DrawingContext, tip: Tip) -> Tip:
    """Off the board, where it hides no other deed or button of the sheet."""
    side = at.layout.side
    is_below = side.top() > at.layout.ring.bottom()
    return replace(
        tip, centre=(side.center().x(), side.center().y() if is_below else at.layout.mat.center().y() + 60)
    )


def _draw_commands(at: DrawingContext, row: QRectF, seat: int) -> None:
    """For the picked deeds; with none picked, for all that it makes sense for."""
    state, deeds = at.state, at.state.players[seat].deeds
    picked = at.ui.picked & deeds
    pledged = (picked or spare_deeds(state, seat)) & ~state.mortgaged
    lifted = (picked or deeds) & state.mortgaged
    mortgage = trn("Mortgage {n} spare deed", "Mortgage {n} spare deeds", count_in(pledged))
    if picked:
        mortgage = trn("Mortgage {n} deed", "Mortgage {n} deeds", count_in(pledged))
    lift = trn("Lift {n} mortgage", "Lift {n} mortgages", count_in(lifted))
    none_to_mortgage = Command(tr("Mortgage"), Explain(tr("First pick a deed that is not mortgaged.")))
    none_to_lift = Command(tr("Lift"), Explain(tr("There is no mortgage to lift there.")))
    done = Command(tr("Done"), at.ui.close)
    at.frame.primary = _way_on(at, seat) or done
    commands: list[tuple[Key, Command, float]] = [
        (
            "mortgage",
            _priced(at, seat, mortgage, mortgage_plan(state, seat, pledged)) or none_to_mortgage,
            0.36,
        ),
        ("lift", _priced(at, seat, lift, lift_plan(state, seat, lifted)) or none_to_lift, 0.31),
        ("mark", _marking(at, seat, picked), 0.19),
        ("close", done, 0.14),
    ]
    left = row.left()
    for key, command, share in commands:
        width = share * (row.width() + 5)
        at.button(key, QRectF(left, row.y(), width - 5, row.height()), command)
        left += width
    for key, mask in (("mortgage", pledged), ("lift", lifted)):
        at.frame.spotlight(key, [(kind, each) for each in squares_in(mask) for kind in ("slip", "square")])


def _priced(at: DrawingContext, seat: int, label: str, plan: Plan) -> Command | None:
    if not plan.actions:
        return None
    price = f" {at.words.change(plan.cash_change)}" if _is_priced(plan) else ""
    return Command(label + price, at.carry_out(seat, plan))


def _marking(at: DrawingContext, seat: int, picked: int) -> Command:
    if not picked:
        return Command(
            tr("Not for sale"), Explain(tr("First pick the deeds that the bots must not ask for."))
        )
    unmarked = picked & ~at.state.not_for_sale
    first, *rest = (actions.MarkNotForSale(each, bool(unmarked)) for each in squares_in(unmarked or picked))
    return Command(tr("Not for sale") if unmarked else tr("Allow offers"), Play(seat, first, tuple(rest)))


def _way_on(at: DrawingContext, seat: int) -> Command | None:
    """The bar keeps the button that it had, which saves closing the sheet first."""
    step = at.state.step()
    if at.asked != seat or not isinstance(step, ToRoll | ToEndTurn):
        return None
    return at.command(seat, actions.ROLL if isinstance(step, ToRoll) else actions.END_TURN)
