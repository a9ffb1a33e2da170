"""Finds a persona's own words in a message, whatever their form: plural, hyphenated, abbreviated."""

import re
from collections.abc import Iterable
from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer  # type: ignore[import-untyped]

from simulator.counterparts.reader.sentences import plain

_WORD = re.compile(r"[a-z0-9]+")
_SHORTEST_SHARED_PREFIX = 6

# A message that says any member of a row is taken to say the row's first word as well.
_SYNONYMS = (
    "physiotherapy, physical therapy, pt, physio, physical therapist, rehab, rehabilitation, home exercise",
    "conservative, nonoperative, non operative, nonsurgical, non surgical",
    "nsaid, anti inflammatory, ibuprofen, naproxen, meloxicam, diclofenac, celecoxib",
    "medication, med, drug, medicine, pill, pharmacotherapy, pharmacologic, prescription",
    "injection, shot, esi, epidural",
    "steroid, corticosteroid, cortisone, prednisone, glucocorticoid",
    "imaging, scan, mri, ct, magnetic resonance, computed tomography, ultrasound, radiology, x ray, xray",
    "radiograph, x ray, xray, plain film",
    "mri, magnetic resonance",
    "ct, computed tomography, cat scan",
    "laboratory, lab, blood work, bloodwork, blood test",
    "a1c, hba1c, glycated hemoglobin, glycemic control",
    "ecg, ekg, electrocardiogram",
    "echocardiogram, echo, tte",
    "lvef, ef, ejection fraction",
    "bmi, body mass index",
    "polysomnography, psg, sleep study, sleep test, hsat",
    "ahi, apnea hypopnea index",
    "cpap, pap, positive airway pressure, bipap",
    "tobacco, smoking, smoker, nicotine, cigarette, cotinine",
    "tuberculosis, tb, quantiferon, igra, ppd",
    "renal, kidney, egfr, gfr, creatinine",
    "hepatic, liver, lft",
    "cardiac, heart",
    "psychological, psych, psychiatric, mental health, behavioral health",
    "intolerance, side effect, adverse effect, adverse reaction, adverse event, tolerate",
    "adherence, compliance, compliant",
    "surgery, operation, surgical, operative",
    "biopsy, pathology, histology",
    "neurological, neuro, neurologic",
    "examination, exam",
    "emg, electromyography, nerve conduction",
    "pft, pulmonary function, spirometry, fev1",
    "adl, activities of daily living, daily activities",
    "dmard, disease modifying, methotrexate, mtx",
    "hypertension, blood pressure, bp, htn",
    "dietitian, dietician, nutritionist, nutrition",
)
_FILLERS = """
a an the of in on at to for from with without by and or as is are was were be been has have had do does
did not no any all this that it its his her their s least more than most within per over under about how
what whether when patient member day week month year one two three four five six eight twelve
"""
# Too common on a review call to show, alone, which subject is meant.
_COMMON = """
prior previous recent current new last past history result finding report record note document
documentation evidence trial try tried fail failure failed treatment therapy care test study level score
status clinical medical physical use course response duration date time program plan review request
evaluation assessment management symptom disease severe severity outside other supervised completed
criteria policy
"""


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    stem: str = EnglishStemmer().stemWord(word)
    return stem[:-1] if 2 < len(stem) <= 5 and stem == word and re.search("[^su]s$", stem) else stem


def stems(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(text)]


def _spaced(words: Iterable[str]) -> str:
    return f" {' '.join(words)} "


_FILLER_STEMS = frozenset(stems(_FILLERS))
_COMMON_STEMS = frozenset(stems(_COMMON))
_MEANS = [(_spaced(stems(other)), stems(row)[0]) for row in _SYNONYMS for other in row.split(", ")]


class Passage:
    """Some plain text, ready to be searched for subjects."""

    def __init__(self, text: str) -> None:
        words = stems(text)
        self._in_order = _spaced(words)
        self._words = {*words, *(meaning for other, meaning in _MEANS if other in self._in_order)}

    def quotes(self, phrase: str) -> bool:
        """The phrase's own words, in order. Strict, since it can count against the agent."""
        words = stems(plain(phrase))
        return bool(words) and _spaced(words) in self._in_order

    def touches(self, subjects: Iterable[str]) -> bool:
        """Half the telling words of any one subject. Generous, since it can only help the agent."""
        return any(
            words and sum(map(self._has, words)) >= needed
            for subject in subjects
            for words, needed in _ways_to_say(subject)
        )

    def _has(self, stem: str) -> bool:
        if stem in self._words:
            return True
        return len(stem) >= _SHORTEST_SHARED_PREFIX and any(
            len(word) >= _SHORTEST_SHARED_PREFIX and (word.startswith(stem) or stem.startswith(word))
            for word in self._words
        )


@lru_cache(maxsize=4096)
def _ways_to_say(subject: str) -> list[tuple[tuple[str, ...], int]]:
    """Sets of stems, each with how many of them must be heard."""
    words = stems(plain(subject))
    content = tuple(word for word in words if word not in _FILLER_STEMS and not word.isdigit()) or tuple(
        words
    )
    telling = tuple(word for word in content if word not in _COMMON_STEMS)
    own = (telling, (len(telling) + 1) // 2) if telling else (content, min(len(content), 2))
    joined = (_stem("".join(_WORD.findall(plain(subject)))),)
    meanings = tuple(meaning for other, meaning in _MEANS if other in _spaced(words))
    return [own, (joined, 1), (meanings, 1)]
