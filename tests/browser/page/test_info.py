"""What the page tells Python of itself."""

TOLD = "({ watchInfo, reviewInfo }) => new Promise((tell) => (watchInfo(tell), reviewInfo()))"


def test_a_page_on_a_host_invites_to_its_own_address(bare):
    bare.load("?from=home#/table")
    assert bare.script("info.js").evaluate(TOLD)["address"] == bare.address
