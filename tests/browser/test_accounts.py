import re

from playwright.sync_api import expect

from tests.server import PASSWORD


def make_account(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Password").press("Enter")
    page.wait_for_url(re.compile(r":\d+/$"))


def test_the_administrator_sets_up_and_invites_a_referee_on_a_phone(server, laptop, phone, at_table):
    make_account(laptop, at_table(server.links["administrator"]), "Administrator")
    laptop.goto(at_table(f"{server.url}/admin/accounts/user/"))
    laptop.get_by_role("button", name="Invite a referee").click()
    link = laptop.get_by_label("Link", exact=True).input_value()
    requests = []
    phone.on("request", lambda request: requests.append(request))

    make_account(phone, link, "Referee")

    assert phone.evaluate("isSecureContext") is False
    assert {request.headers.get("referer") for request in requests[1:]} == {at_table(f"{server.url}/")}
    laptop.get_by_role("link", name="Back to the accounts").click()
    laptop.get_by_role("link", name="Referee", exact=True).click()
    expect(laptop.get_by_label("May start campaigns")).to_be_checked()


def test_a_wrong_password_keeps_the_name_and_the_right_one_signs_in(server, phone):
    server.client("administrator")
    phone.goto(f"{server.url}/password/")
    phone.get_by_label("Name").fill("ADMINISTRATOR")
    phone.get_by_label("Password").fill("not the password")
    phone.get_by_role("button", name="Sign in").click()
    expect(phone.get_by_text("do not match")).to_be_visible()

    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_role("button", name="Sign in").click()

    expect(phone.get_by_role("heading", name="Change your password")).to_be_visible()


def test_the_policy_blocks_an_inline_script_and_the_tests_hear_of_it(server, laptop, console):
    laptop.goto(f"{server.url}/sign-in/")
    with laptop.expect_console_message(lambda message: "Policy violation" in message.text):
        laptop.evaluate(
            "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = true'}))"
        )

    assert laptop.evaluate("window.ran") is None
    assert console.unexpected()
    console.allow("script-src")
