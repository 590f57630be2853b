"""The guide to the hand games, and its guided rounds."""

from playwright.sync_api import expect

from tests.browser.phone import empty_table


def choose(me, game):
    me(f"input[name=game][value={game}]").click()


def chapters(me):
    return me("[data-chapter]").evaluate_all("all => all.map((each) => each.dataset.chapter)")


def in_lesson(world, me, preset, *rolls):
    me.page.goto(f"/guide?preset={preset}")
    world.dice.load(*rolls)
    me.tap("guide-lesson")
    return me


def bot_moves_until(world, wanted):
    for _ in range(20):
        if wanted.count():
            break
        world.wait(1)
        wanted.page.wait_for_timeout(50)
    expect(wanted).to_be_visible()


def test_the_guide_leads_to_each_game_and_teaches_only_the_moves_that_it_has(phone):
    me = phone(language="ru")
    me.page.goto("/")
    me.page.get_by_role("link", name=me.words("guide")).click()
    me.sees("dudo-steps.bid")
    for game, step, own in [
        ("mia", "mia-steps.take", ["option-pass_unseen", "option-top_hand"]),
        ("mexicali", "mia-steps.take-ties", ["option-ties", "option-specials"]),
        ("poker-dice", "poker-steps.take", ["guide-reroll"]),
    ]:
        choose(me, game)
        me.sees(step)
        assert chapters(me)[:-4] == ["guide-play", "hand-order", "guide-doubt", *own]
    expect(me("[data-option=specials]")).to_have_count(0)
    me.page.reload()
    me.page.get_by_role("link", name=me.words("guide-cup")).click()
    expect(me(".total")).to_have_text(me.words("game-poker-dice"))
    me.tap("back")
    me.tap("back")
    expect(me(".home")).to_be_visible()


def test_at_a_table_the_guide_is_of_that_tables_game_and_rules(server, phone):
    rules = {"preset": "mia", "hands": "poker", "lives": 5, "forfeit": "<b>sing</b> & dance"}
    me = phone().join(empty_table(server, **rules), "Ann")
    me.menu()
    me.page.goto(me.page.get_by_role("link", name=me.words("guide")).get_attribute("href"))
    me.sees("poker-steps.roll")
    me.sees("taught-top_hand")
    expect(me(".rules-summary")).to_contain_text("owes this: <b>sing</b> & dance")
    lives = me("details[open][data-option=lives]")
    expect(lives.locator("li:has(.in-play)")).to_contain_text("5 lives")


def test_two_guided_rounds_of_mia_outlast_a_reload(world, phone):
    me = in_lesson(world, phone(), "mia", [1, 4], [3, 3], [5, 2])
    me.sees("hand-lesson.open", hand="41")
    me.claim("41")
    me.sees("hand-lesson.wait", name="Condor")
    bot_moves_until(world, me(".dock.my-turn"))
    me.page.reload()
    me.sees("hand-lesson.claimed", name="Condor", claim="double threes")
    me.sees("hand-lesson.pass")
    me.make(".accept")
    me.sees("hand-lesson.bluff", name="Condor", least="double fours")
    me.tap("hide-dice")
    me.sees("hand-lesson.pick")
    me.claim("66")
    bot_moves_until(world, me(".reveal"))
    me.sees("hand-lesson.again")
    me.go_on()
    me.claim("66")
    bot_moves_until(world, me(".reveal"))
    me.sees("hand-lesson.done")
    me.go_on()
    expect(me(".own-cup")).to_be_visible()
    expect(me(".lesson")).to_have_count(0)


def test_the_guided_round_of_poker_dice_teaches_the_re_roll(world, phone):
    me = in_lesson(world, phone(), "poker-dice", [6, 5, 3, 2, 1], [6])
    me.sees("hand-lesson.reroll", least="a pair of nines")
    me.tap("reroll-die", face="nine")
    me.make(".bid")
    me.sees("hand-lesson.truth")


def test_the_guided_round_of_mexicali_teaches_showing(world, phone):
    me = in_lesson(world, phone(), "mexicali", [1, 3])
    me.sees("hand-lesson.show", hand="31")
    me.make(".show")
    me.sees("hand-lesson.after-show")
