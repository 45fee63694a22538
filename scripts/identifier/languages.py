"""The languages of the spelling model."""

# Each language with its name in Tesseract, under the Unicode scripts that it is written in.
_LANGUAGES = {
    "Latin": "af:afr ca:cat cs:ces cy:cym da:dan de:deu en:eng eo:epo es:spa et:est eu:eus fi:fin "
    "fr:fra ga:gle gd:gla gl:glg hr:hrv hu:hun id:ind is:isl it:ita la:lat lb:ltz lt:lit lv:lav "
    "ms:msa nb:nor nl:nld nn: pl:pol pt:por ro:ron sk:slk sl:slv sq:sqi sv:swe sw:swa tl:fil "
    "tr:tur vi:vie",
    "Cyrillic": "be:bel bg:bul kk:kaz mk:mkd mn:mon ru:rus sr:srp uk:ukr",
    "Arabic": "ar:ara fa:fas ur:urd",
    "Devanagari": "hi:hin mr:mar",
    "Han": "zh:",
    "Han Hiragana Katakana": "ja:",
    "Armenian": "hy:hye",
    "Bengali": "bn:",
    "Georgian": "ka:kat",
    "Greek": "el:ell",
    "Gujarati": "gu:guj",
    "Gurmukhi": "pa:pan",
    "Hangul": "ko:",
    "Hebrew": "he:",
    "Kannada": "kn:kan",
    "Malayalam": "ml:mal",
    "Tamil": "ta:",
    "Telugu": "te:tel",
    "Thai": "th:tha",
}
_ENTRIES = sorted(
    (*entry.split(":"), scripts) for scripts, line in _LANGUAGES.items() for entry in line.split()
)
SCRIPTS = {code: scripts.split() for code, _, scripts in _ENTRIES}
TESSERACT_NAMES = {code: name for code, name, _ in _ENTRIES if name}
