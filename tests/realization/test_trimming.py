"""All the stories here are invented. In a case, [brackets] mark what the shortest form loses."""

import re

import pytest


def cases(text):
    return [line for line in text.strip().splitlines() if line]


def whole_and_short(case):
    short = re.sub(r"\[[^\]]*\]", "", case)
    return re.sub(r"[\[\]]", "", case), short[0].upper() + short[1:]


TIDIED = """
[However, ]the council approved the bridge.
[But ]the council[ also] approved the bridge.
The defence team[, however,] argues that the bridge is sound.
In the north[, however], the river stayed low.
Ada Quill[, 62,] was elected by the council.
The flood covered 40 miles[ (64 km)] of the coast.
The loan is worth $5 million[ (euro4 million)] to the port.
The mayor said[ Tuesday] that the bridge will not reopen.
The mayor said[ in a statement] that the bridge had been sold.
The mayor said[ Tuesday in a statement] that the bridge had been sold.
[On Monday, ]a water main broke in the centre of Norby.
Quill was[ on Monday] granted a seat by the council.
The council[ Monday] approved a new bridge.
The court ruled[ Monday] that the ferry does not need a licence.
Eels are back in the river, according to a study[ published Thursday].
A bomb killed 12 people in the port[ on Monday].
The mayor flew here[ on Sunday] to open the bridge.
"""

SHORTENED = """
A storm swept across the town of Norby[, killing three people and flooding the port], police said.
A storm swept across the port of Norby[, killing three people, wrecking ten boats and closing the road].
The ferry[, which was built in 1970,] sank off the coast of Norby.
On Friday, Ada Quill[, who led the port for ten years,] announces the end of the strike.
The mayor, Ada Quill[, who led the port for ten years], said the strike was over.
Ada Quill[, 62, a founder of the Norby Port Trust,] resigned from the council.
Ada Quill[, leader of the dockers in Norby, Maine,] was elected to the council.
The ferry[ -- the oldest in the fleet --] was sold to a museum.
The flood damaged many of the town's buildings[, including the school, the library and the jail].
[In a speech to the dockers, ]the mayor said the port would stay open.
The mayor resigned her seat on the council[ after auditors found a gap in the accounts].
The dockers marched through the centre of Norby[ as the council began its vote on the port].
The union rejected the offer from the port[, saying it would not cover the rise in rents].
The dockers voted to end their long strike, the union said[, adding that talks had gone well].
The council gave the lease to Norby Marine Inc.[, which runs the ferry to the islands.]
The council gave the lease to the firm[, known as "the sharks"].
"""

UNTOUCHED = {
    "negations and hedges": """
The mayor did not resign from the council after auditors found a gap in the accounts.
The mayor was not dismissed by the council because auditors found a gap in the accounts.
The toll from the flood in Norby stands at 40, which has not been confirmed.
The toll from the flood in Norby stands at 40, a figure that may be revised.
The mayor, who denies the charge, took money from the port.
The cure -- at least in theory -- is cheap for the hospitals.
The firm has agreed to buy the ferry line, adding that the deal is not final.
The firm has agreed to buy the ferry line, adding that "nothing at all has been signed by anyone so far".
The senator said the plan for the port would work, a claim that economists reject.
The court awarded the dockers $5 million in damages, a sum that was cut to $1 million.
The team won the league in the spring, sharing the title with Selby.
After a drill that simulated a fire, the crew declared the ship lost.
The clerk was convicted of fraud by a jury, a verdict that was overturned on appeal.
""",
    "conditions": """
The port will reopen to all ships in June, assuming the dredging ends on time.
The port will reopen to all ships in June, provided that the dredging ends on time.
The merger, which needs the approval of the regulator, creates the largest ferry line.
The council banned the sale of fish after the boats landed their catch.
Prices in the port rose by 5 percent after adjusting for the cost of fuel.
The ferry line earned $5 million in the year, including a gain of $6 million on a sale.
The patients improved quickly in the trial when they took the drug with food.
It was the second worst flood in the town, after the storm that hit in 1953.
The licensee shall keep the notice in each copy, including the copies that it sells.
""",
    "restrictive clauses": """
Drivers, who have been convicted of fraud, are barred from the port.
The ban on the harbour road applies to drivers, who have been convicted of fraud.
One, led by a team in Norby, found that the eels were back.
Any ship, which carries oil in bulk, is barred from the port.
The ships that carry oil in bulk are barred from the port.
Police arrested the dockers who stayed on the quay after the whistle blew at the gate.
""",
    "attribution": """
The mayor took money from the port for years, according to a rival.
The mayor, a rival says, took money from the port.
The new harbour plan, a critic worries, will ruin the town.
The water in the bay is safe to drink, said Ada Quill, who owns the bottling plant.
The water in the bay is clean again, said Ada Quill, a lobbyist for the plant.
The mayor took money from the port for years, citing documents from a rival.
The ferry was old and in poor repair, and the captain was drunk, a passenger said.
During the visit to Norby, Quill said, the ministers will sign a treaty.
The council voted to sell the old port, laying the groundwork, critics said, for a casino.
""",
    "grammar": """
While the mayor lobbied for money, with an eye to helping the port, the team that came home scoured the books.
The captain put the ship's heavy logbook, which was bound in red, on the table.
Some critics of the ferry argue that the ship, known as the "old tub," endangers its crew.
Flooding in Norby, Selby and Eastwick killed 50 people.
The three charges in the case are fraud, racketeering and arson.
The team won medals at the games in judo, wrestling, table tennis and boxing.
If that sounds like the old plan -- the one from the last mayor -- it is no accident.
But, the mayor said, the bridge is sound.
Since her son, Tom, 24, was hurt, she has fought the port.
The vote was held on May 12, 1999, in the hall.
The film "Ports, Ships and Men, Sailing the North Sea" won the prize.
He said "the port is closed, which is a pity for the town.
""",
    "days that matter": """
The union gave the port until Friday to answer.
The union agreed to meet the mayor Friday.
The council postponed the vote Friday.
The port will reopen on Monday.
The mayor was in Norby on Monday.
The mayor wanted the report on Monday.
In a speech to the dockers in 1990, the mayor said the port was profitable.
The ferry did not sail on Monday.
The ferry sailed on Monday but sank on Tuesday.
The ferry line sold 5,000 tickets on Monday.
The toll from the flood rose to 50 on Monday.
The road to the port was closed on Monday.
The mayor said Monday was the worst day of the flood.
The mayor said Sunday trading would hurt the shops.
The dockers attended Friday prayers in the port.
The mayor told the Sunday Times that the port was sold.
The claim was made in a letter filed Monday.
The storm hit the town on Monday, March 3.
The mayor died on Monday at her home after a fall on July 24.
Today, the port is owned by the town.
USA Today said the port was sold.
The mayor today gave the port three weeks to pay.
""",
    "numbers and code": """
The vote in the Senate, 52, was short of the mark.
The fare rose to $5 ($3) for the crossing.
The crew of 12 (5 miles) was drawn from the town.
The first of the results is in items[0] after the call.
The tool copied all of the files to the disk, including the ones given to --force.
The team shipped the fix to all of its users, including those on version 2.1.3 of the tool.
The bay is also called the Gut by the dockers.
""",
}


@pytest.mark.parametrize("case", cases(TIDIED))
def test_clutter_always_goes(case, forms):
    whole, short = whole_and_short(case)
    assert forms(whole)[0] == short


@pytest.mark.parametrize("case", cases(SHORTENED))
def test_a_dispensable_clause_gives_a_shorter_form(case, forms):
    whole, short = whole_and_short(case)
    assert min(forms(whole), key=len) == short


@pytest.mark.parametrize(
    "sentence", [pytest.param(line, id=kind) for kind, text in UNTOUCHED.items() for line in cases(text)]
)
def test_what_the_claim_needs_stays(sentence, forms):
    assert forms(sentence) == [sentence]


def test_a_stop_inside_a_dropped_quotation_still_ends_the_sentence(forms):
    offered = forms('The council gave the lease to the firm, known as "the sharks."')
    assert offered[-1] == "The council gave the lease to the firm."


def test_a_cut_never_takes_a_closing_quote_mark(forms):
    sentence = 'The mayor called the new plan for the port "a disgrace," drawing a cheer from the dockers.'
    assert forms(sentence) == [sentence]


def test_an_aside_stays_if_the_rest_refers_to_it(forms):
    sentence = "The firm, which bought a mine in Norby, said the mine was flooded."
    assert forms(sentence) == [sentence]


def test_a_wrapped_line_is_trimmed_like_any_other(forms):
    assert forms("The ferry, which was built\nin 1970,\nsank off Norby.")[-1] == "The ferry sank off Norby."
