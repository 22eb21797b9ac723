from thunderpig.ui.shell.page import Edition


def become(tab, *editions):
    for edition in editions:
        tab.reached_as = edition
        tab.app.edition_changed()


def test_any_room_says_for_a_moment_when_it_has_become_ready_for_offline_use(sit):
    tab = sit()
    become(tab, Edition("preparing"), Edition("ready"))
    assert tab.text("#toast") == tab.said[-1] == "Ready to work offline."
    tab.wait(10)
    assert not tab.all("#toast")


def test_an_update_waits_to_be_asked_and_can_be_put_off(sit):
    tab = sit()
    become(tab, Edition("ready", has_update=True))
    tab.click("Roll", "Later", "Saved")
    assert (tab.has_restarted, tab.all("#update")) == (False, [])


def test_no_update_is_offered_while_it_would_lose_unsaved_moves(sit, disk):
    tab = sit()
    disk.is_full = True
    tab.click("Roll")
    become(tab, Edition("ready", has_update=True))
    assert not tab.all("#update")
