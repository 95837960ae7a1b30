import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.botapi import Entity
from playground.botapi.errors import BadRequestError
from playground.botapi.markup import parse_html


@pytest.mark.parametrize(
    ("source", "text", "entities"),
    [
        ("📍 <B>a<i>b</i></b>", "📍 ab", [Entity("bold", 3, 2), Entity("italic", 4, 1)]),
        ("&lt;b&gt; &amp;lt; &#x27;&#233; &nbsp; & >", "<b> &lt; 'é &nbsp; & >", []),
        ("\n <u> a </u>\n<s></s>", "a", [Entity("underline", 0, 1)]),
        ('<span class="tg-spoiler">a</span>', "a", [Entity("spoiler", 0, 1)]),
        ("<blockquote expandable>a</>", "a", [Entity("expandable_blockquote", 0, 1)]),
        ('<pre><code class="language-c">a</code></pre>', "a", [Entity("pre", 0, 1, language="c")]),
        (
            "<a href='https://t.me/?a=>&amp;b'>a</a>",
            "a",
            [Entity("text_link", 0, 1, url="https://t.me/?a=>&b")],
        ),
        ('<a href="nowhere">a</a><a href="tg://user?id=5">b</a>', "ab", []),
        (
            "/a <code>/b</code> 1/2",
            "/a /b 1/2",
            [Entity("bot_command", 0, 2), Entity("code", 3, 2)],
        ),
    ],
)
def test_html_becomes_plain_text_and_entities(bot, group, source, text, entities):
    message = bot.say(group, source, parse_mode="HTML")
    assert (message.text, message.entities) == (text, entities)


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("<b>*_[", 'Can\'t find end tag corresponding to start tag "b"'),
        ("ñ<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b><i>a</b></i>", 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ("a<b", "Unclosed start tag at byte offset 1"),
        ('<a href="x>a</a>', "Unclosed start tag at byte offset 0"),
        ("<b>a</b", "Unclosed end tag at byte offset 4"),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
    ],
)
def test_broken_html_is_refused_with_its_place(bot, group, source, problem):
    refusal = bot.refusal("sendMessage", chat_id=group.id, text=source, parse_mode="HTML")
    assert refusal == f"400 Bad Request: can't parse entities: {problem}"


def test_without_a_parse_mode_text_stays_as_typed(bot, group):
    message = bot.say(group, "<b>*_[", entities=[{"type": "bold", "offset": 0, "length": 3}])
    assert (message.text, message.entities) == ("<b>*_[", [Entity("bold", 0, 3)])


@given(st.text())
def test_escaped_text_comes_back_as_typed(text):
    assert parse_html(f"<b>{html.escape(text)}</b>")[0] == text


@given(st.lists(st.sampled_from([*"<>/&#;=\"' a9", "<b>", "</b>", "<a href=", "</a>", "😀"])))
def test_any_source_is_either_refused_or_has_its_entities_inside_its_text(pieces):
    try:
        text, entities = parse_html("".join(pieces))
    except BadRequestError:
        return
    assert all(e.offset + e.length <= len(text.encode("utf-16-le")) // 2 for e in entities)
