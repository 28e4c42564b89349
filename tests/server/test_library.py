from celebrities.cards import library
from tests.server.asking import body_of


async def search(session, server, path="", **query):
    return await body_of(session.get(f"{server.url}/api/library{path}", params=query))


def names(found):
    return [card["name"] for card in found["cards"]]


async def test_the_pages_hold_the_whole_library_once(session, server):
    listed = []
    while page := names(await search(session, server, **{"from": len(listed)})):
        listed += page
    assert sorted(listed) == sorted(card.name for card in library())


async def test_a_name_is_found_by_the_start_of_its_words_without_accents(session, server):
    assert "Beyoncé" in names(await search(session, server, q="BEYONCE"))
    assert names(await search(session, server, q="einst alb")) == ["Albert Einstein"]
    assert names(await search(session, server, q="instein")) == []


async def test_bios_are_searched_only_when_asked(session, server):
    assert names(await search(session, server, q="relativity")) == []
    assert "Albert Einstein" in names(await search(session, server, q="relativity", bios=""))


async def test_completion_offers_a_few_well_known_names(session, server):
    found = await search(session, server, q="j", complete="")
    difficulty = {card.name: card.difficulty for card in library()}
    assert [difficulty[name] for name in names(found)] == [1] * 4
    assert found["count"] > 4


async def test_ideas_follow_the_category_and_the_family_filter(session, server):
    ideas = names(await search(session, server, "/ideas", category="Musician", family=""))
    assert len(set(ideas)) == 12
    assert set(ideas) <= {card.name for card in library() if card.category == "Musician" and card.family}
    assert names(await search(session, server, "/ideas", category="Cook")) == []
