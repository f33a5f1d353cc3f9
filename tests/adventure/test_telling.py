"""Events that are told with more than they store."""


def test_a_sites_check_is_told_as_one_for_enemies(adventure):
    adventure("party Ann", "go Glade")
    quiet = adventure.text("--lang ja gather --cycles 2 --dice 6,6,5,5").splitlines()
    assert quiet[1].strip() == "遭遇判定（Ann・魔力）：2D6[6,6] + 魔力 1 = 13、目標値9で成功。"
    assert quiet[2].endswith("成功。エネミーは現れない。")
    assert "Ann's check to avoid enemies: success, as the GM declares. None come." in adventure.text(
        "rest --result success"
    )
    met = adventure.text("--lang ja wait --dice 1,1")
    assert "失敗。\n" in met and "次：戦闘を開始してください。" in met


def test_a_rout_says_who_is_left_down(adventure):
    adventure("encounter start --enemy Rat:1 --dice 6,1", "adjust Bo hp=0", "encounter flee Ann --dice 6,6")
    assert "第1ターンで敗走。Boは倒れたまま。" in adventure.text("--lang ja encounter flee Cy --dice 6,6")
    adventure("rename Cy Cyril", "rename Ann Anne", "rename Bo Bob")
    assert "in turn 1. Still down: Bob.\n" in adventure.text("log")


def test_a_rout_that_leaves_nobody_says_no_more(adventure):
    adventure("party Ann", "encounter start --enemy Rat:1 --dice 6,1")
    assert "第1ターンで敗走。\n" in adventure.text("--lang ja encounter flee Ann --dice 6,6")


def test_one_who_is_their_own_target_is_not_named_twice(adventure):
    adventure("adjust Bo hp=1", "adjust Ann hp=1")
    assert "Boが自分にMendをつかう。" in adventure.text("--lang ja heal Bo --healer Bo --spell Mend")
    assert "Annが自分にBalmをつかう。" in adventure.text("--lang ja heal Ann --healer Ann --item Balm")
