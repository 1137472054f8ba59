import random

import pytest

from coopera.errors import InputError
from coopera.files.reading import read_text

WESTERN = "abcdefghij klmnop: 0123,;\n\u00e9\u00fc\u00df\u00f1\u2019\u201c\u2013\u20ac"
ANY = WESTERN + "\u0416\u4e2d\U0001f600"


@pytest.mark.parametrize(
    ("encoding", "alphabet"),
    [("utf-8", ANY), ("utf-8-sig", ANY), ("utf-16", ANY), ("utf-16-be", ANY), ("cp1252", WESTERN)],
)
def test_text_is_read_back_whatever_it_was_saved_as(tmp_path, encoding, alphabet):
    dice, mark = random.Random(0), "\ufeff" if encoding == "utf-16-be" else ""
    for _ in range(100):
        text = " ".join(["name", *dice.choices(alphabet, k=dice.randrange(60))])
        (tmp_path / "file").write_bytes((mark + text.replace("\n", dice.choice(["\n", "\r\n"]))).encode(encoding))
        assert read_text(tmp_path / "file", 10_000) == text


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (b"", ""),
        (b"\xef\xbb\xbf", ""),
        (b"\xe9", "\u00e9"),
        (b"d\xeda\r\n\xc0", "d\u00eda\n\u00c0"),
        ("\u00a35".encode(), "\u00a35"),
        ("a".encode("utf-16"), "a"),
        (b"caf\xe9 \x81", "caf\u00e9 \x81"),
        ('<meta charset="koi8-r"> caf\u00e9'.encode(), '<meta charset="koi8-r"> caf\u00e9'),
    ],
)
def test_odd_files(tmp_path, content, text):
    (tmp_path / "file").write_bytes(content)
    assert read_text(tmp_path / "file", 100) == text


def test_a_utf_16_file_that_was_cut_short_is_refused(tmp_path):
    (tmp_path / "file").write_bytes("name".encode("utf-16")[:-1])
    with pytest.raises(InputError, match="damaged"):
        read_text(tmp_path / "file", 100)
