import datetime as dt
from email.message import EmailMessage

import pytest

import nutgraf

NEWS = "The café will close in May, because its lease ends."
OLD = "I hear that it closes in March."
OUTLOOK = f"From: Bo Berg <bo@a.example>\nSent: Monday, 9 March 2026\nTo: Zoë\nSubject: Café\n\n{OLD}"


def mail(body, subject="Re: Café", **options):
    message = EmailMessage()
    message["From"] = "Zoë Lind <zoe@a.example>"
    message["Subject"] = subject
    message["Date"] = "Tue, 10 Mar 2026 19:40:00 +0100"
    message.set_content(body, **options)
    return message


@pytest.mark.parametrize("encoding", ["8bit", "quoted-printable", "base64"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_a_message_has_its_subject_date_and_sender(read, quotable, charset, encoding):
    message = mail(NEWS, charset=charset, cte=encoding)
    message.add_attachment("This is attached.", filename="a.txt")

    document = read("a.eml", message.as_bytes())

    assert (document.headline, document.date, document.time) == (
        "Café",
        dt.date(2026, 3, 10),
        dt.time(19, 40),
    )
    assert quotable(document, "speaker") == [(NEWS, "Zoë Lind")]


@pytest.mark.parametrize(
    "body",
    [
        f"Hi Bo,\n\n{NEWS}\n\nBest regards,\nZoë Lind\nManager, Quay Café Ltd.",
        f"Bo,\n{NEWS}\n\nZoë",
        f"Hi Bo, {NEWS}\n\nThanks!\n\nSent from my phone",
        f"{NEWS}\n-- \nZoë Lind\nWe bake every day.",
        f"{NEWS}\n\nOn Mon, 9 Mar 2026 at 10:00, Bo Berg <bo@a.example>\nwrote:\n\n> {OLD}",
        f"{NEWS}\n\nOn 9 March 2026, Bo wrote:\n{OLD}",
        f"Bo Berg wrote:\n> {OLD}\n\n{NEWS}\n\n> Is that so?",
        f"{NEWS}\n\n-----Original Message-----\n{OUTLOOK}",
        f"{NEWS}\n\n________________________________\n{OUTLOOK}",
        f"{NEWS}\n\nThis e-mail and any attachments are confidential. Delete it if it is not for you.",
    ],
)
def test_only_the_senders_own_words_are_quoted(read, quotable, body):
    assert quotable(read("a.eml", mail(body).as_bytes())) == [NEWS]


def test_thanks_in_the_middle_ends_nothing(read, quotable):
    assert NEWS in quotable(read("a.eml", mail(f"Thanks!\n\n{NEWS}\n\nCheers,\nZoë").as_bytes()))


def test_html_mail_loses_its_quoted_reply(read, quotable):
    body = f'<div>{NEWS}</div><div>On 9 March 2026, Bo wrote:</div><blockquote type="cite">{OLD}</blockquote>'

    assert quotable(read("a.eml", mail(body, subtype="html").as_bytes())) == [NEWS]


def test_a_forwarded_message_keeps_its_own_sender(read, quotable):
    message = mail(f"{NEWS}\n\n---------- Forwarded message ---------\n{OUTLOOK}", "Fwd: Café")

    assert quotable(read("a.eml", message.as_bytes()), "speaker") == [(NEWS, "Zoë Lind"), (OLD, "Bo Berg")]


def test_a_mailbox_gives_a_document_for_each_message(save, quotable):
    separator = b"From zoe@a.example Tue Mar 10 19:40:00 2026\n"
    bodies = [NEWS, "From June it is a shop."]
    box = b"\n".join(separator + mail(body).as_bytes().replace(b"\nFrom J", b"\n>From J") for body in bodies)

    documents = nutgraf.read(save("inbox", box))

    assert [(document.id, *quotable(document)) for document in documents] == [
        ("inbox#1", bodies[0]),
        ("inbox#2", bodies[1]),
    ]


def test_a_message_that_outlook_saved_as_text(read, quotable):
    document = read("a.txt", OUTLOOK.replace("9 March 2026", "March 9, 2026 7:05 PM").encode("utf-16"))

    assert (document.date, document.time) == (dt.date(2026, 3, 9), dt.time(19, 5))
    assert quotable(document, "speaker") == [(OLD, "Bo Berg")]


def test_padding_at_line_ends_changes_nothing(read, quotable):
    padded = mail(f"{NEWS} {NEWS}", cte="quoted-printable").as_bytes().replace(b"\n", b"  \r\n")

    assert quotable(read("a.eml", padded)) == [f"{NEWS} {NEWS}"]
