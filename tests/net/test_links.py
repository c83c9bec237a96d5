from itertools import product

import pytest

from sobremesa.net.errors import Cause, NetError
from sobremesa.net.links import Link, code_of, parse_link

LINK = Link("192.168.1.20", 7373, "0123456789ab", "s-" * 11, "p_" * 21 + "A")
PROXIED = Link("example.org", 443, "0123456789ab", "s-" * 11, "", "https", "/games/")
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@pytest.mark.parametrize("link", [LINK, PROXIED, Link("::1", 80, "", "s" * 22, "p" * 43)])
@pytest.mark.parametrize(
    "pasted",
    [
        "{}".format,
        " \ufeff{}\r\n".format,
        "Join me: {}. See you!".format,
        "<{}>".format,
        "“{}”".format,
        '{{"link": "{}"}}'.format,
        "{}\nHurry up".format,
        lambda text: f"> {text[:30]}\r\n> {text[30:-5]}\r\n> {text[-5:]}",
        lambda text: text[:20] + "\u200b" + text[20:],
        lambda text: text[0].upper() + text[1:],
        lambda text: text.replace("#", "%23"),
    ],
)
def test_a_link_is_the_same_however_it_was_pasted(link, pasted):
    assert parse_link(pasted(str(link))) == link


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (str(LINK)[:-1], Cause.CUT_LINK),
        (str(LINK).partition("#")[0], Cause.CUT_LINK),
        ("http://example.org/0123456789ab#secret", Cause.NOT_A_LINK),
        ("sobremesa://host:99999/0123456789ab#a." + "p" * 43, Cause.NOT_A_LINK),
        ("hello", Cause.NOT_A_LINK),
        (str(LINK) + " " * 4000, Cause.NOT_A_LINK),
    ],
)
def test_what_is_not_a_whole_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(NetError) as refusal:
        parse_link(text)
    assert refusal.value.cause is cause


def test_a_code_spells_an_address_however_it_is_typed():
    code = code_of("10.0.1.20", 7375)
    for typed in (code, code.lower().replace("-", " "), code.replace("0", "O").replace("1", "l")):
        assert parse_link(typed) == Link("10.0.1.20", 7375)
    assert code_of("10.0.1.20", 9000) is code_of("::1", 7373) is None


def test_a_slip_in_a_code_is_noticed_and_never_leads_to_another_address():
    code = code_of("192.168.1.20", 7373).replace("-", "")
    slips = {code[:at] + digit + code[at + 1 :] for at, digit in product(range(8), DIGITS)}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(7)}
    for slip in slips - {code}:
        with pytest.raises(NetError, match="a character of that code is wrong"):
            parse_link(slip)


@pytest.mark.parametrize(
    "typed",
    [
        "R2M0−2508",
        "*r2m0 2508*",
        "R2M0'2508",  # the key where another keyboard has its dash
        "El código es R2M0-2508, well-made!",
        "192.168.1.20",
        " 192.168.1.20:7373\n",
    ],
)
def test_a_code_is_read_as_chats_and_keyboards_leave_it_and_an_address_is_as_good(typed):
    assert parse_link(typed) == Link("192.168.1.20", 7373)


def test_an_address_of_eight_digits_is_not_taken_for_a_code():
    assert parse_link("10.0.10.200") == Link("10.0.10.200")


@pytest.mark.parametrize(
    "change", [("_", "\\_"), ("-", "–"), ("#", "/#"), ("sobremesa:", "https://sobremesa:")]
)
def test_a_link_survives_markdown_a_word_processor_and_an_address_bar(change):
    assert parse_link(str(LINK).replace(*change)) == LINK
