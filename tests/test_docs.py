"""The README shows what the product does, and no link in the manual is dead."""

import re

import pytest

from eks_guardrail.rules import RULES
from tests.generated import ROOT, example
from tests.judging import the
from tests.notify.stage import EKSCTL, Told, notice

README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = sorted((ROOT / "docs").glob("*.md"))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    def is_dead(path, anchor):
        target = page.parent / (path or page.name)
        return not target.exists() or (anchor and anchor not in anchors(target))

    links = re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", prose(page))
    assert [link for link in links if is_dead(*link)] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES if f"](docs/{page.name}) |" not in README] == []


def test_the_readmes_alert_is_the_one_for_the_example_account():
    finding = the("multiple-tagged-security-groups", example.account())
    assert f"```text\n{Told([notice(finding=finding, caller=EKSCTL)]).email}\n```" in README


def test_each_error_message_leads_to_a_rule_that_explains_it_and_each_rule_has_a_symptom():
    rows = re.findall(r"^\| (.*) \| (.*rules\.md#.*) \|$", README, re.MULTILINE)
    table = {symptoms: re.findall(r"rules\.md#([a-z-]+)", links) for symptoms, links in rows}

    assert {rule for rules in table.values() for rule in rules} == set(RULES)
    for symptoms, rules in table.items():
        entries = " ".join(word for rule in rules for word in RULES[rule].doc.split())
        assert [text for text in re.findall(r"`(.*?)`", symptoms) if text not in entries] == []
