"""What class lists call things. Case, accents and spacing do not matter, and commas part the entries."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

# "name" is a whole name when it is alone, and otherwise whichever part the other columns lack.
Heading = Literal[
    "first", "last", "name", "whole", "preferred", "particle", "role", "class", "adult", "other", ""
]

_FIRST = """first name, first names, first, fname, given name, given names, given, forename, forenames,
    christian name, prénom, prénoms, vorname, vornamen, voornaam, voornamen, roepnaam, förnamn, fornavn,
    etunimi, etunimet, eesnimi, imię, imiona, křestní jméno, keresztnév, utónév, prenume, primeiro nome,
    nome próprio, primer nombre, nombre de pila, nama depan, enw cyntaf, имя, ім'я, όνομα, الاسم الأول,
    שם פרטי, 名, 名字, めい"""
_LAST = """last name, last names, last, lname, surname, surnames, family name, family, second name,
    long name, nom d'usage, nom de naissance,
    nom de famille, nachname, familienname, zuname, langname, achternaam, familienaam, efternamn, etternavn,
    efternavn, sukunimi, perekonnanimi, apellido, apellidos, cognom, cognoms, abizenak, sobrenome, apelido,
    último nome, cognome, nazwisko, příjmení, priezvisko, priimek, prezime, vezetéknév, családnév,
    nume de familie, pavardė, uzvārds, soyad, soyadı, soyisim, nama belakang, cyfenw, sloinne, họ, họ đệm,
    họ lót, họ và tên đệm, họ và tên lót, họ và chữ lót, фамилия, прізвище, презиме, επώνυμο, επίθετο,
    اسم العائلة, العائلة, اللقب, النسب, نام خانوادگی, שם משפחה, นามสกุล, สกุล, उपनाम, 姓, 姓氏, 苗字, 성"""
_NAME = """name, names, nom, noms, nombre, nombres, nome, nomes, naam, namn, navn, nafn, nimi, jméno, meno,
    ime, név, neve, nume, numele, vardas, vārds, ad, adı, isim, nama, pangalan, jina, enw, ainm, izena, tên,
    име, اسم, الاسم, نام, שם, ชื่อ, नाम, নাম, பெயர், 이름, 名前, なまえ"""
_WHOLE = """full name, display name, sortable name, nom complet, nombre completo, nome completo, nominativo,
    vollständiger name, anzeigename, schülername, volledige naam, nama lengkap, teljes név, фио, піб,
    ф и о, ονοματεπώνυμο, الاسم الكامل, الاسم الرباعي, الاسم الثلاثي, שם מלא, 姓名, 氏名, 学生姓名, 學生姓名,
    中文姓名, 生徒氏名, 児童氏名, 学生氏名, 生徒名, 児童名, 성명, 학생명, 학생 이름"""
_PREFERRED = """preferred, chosen, known as, goes by, nickname, rufname, tilltalsnamn, kutsumanimi, usage,
    usuel, social"""
_PARTICLE = "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels, tussenv, tv, namenszusatz"
_PUPIL = """student, students, pupil, pupils, learner, learners, child, children, participant,
    participants, attendee, attendees, member, members, candidate, player,
    classmates, stu, stud, élève, élèves, étudiant,
    étudiants, schueler,
    schüler, schülerin, schülerinnen, schüler in, schüler innen, leerling, leerlingen, elev,
    elever, oppilas, alumno, alumna, alumnos, alumnado, alumno a, alumne, estudiante, estudiantes, aluno,
    aluna, alunos, estudante, alunno, alunni, studente, studenti, uczeń, ucznia, uczniowie, žák, žáka, žiak,
    tanuló, elevului, öğrenci, öğrencinin, siswa, murid, pelajar, peserta didik, học sinh, ученик, ученика,
    учащийся, учащегося, обучающегося, учень, учня, μαθητής, μαθητή, الطالب, الطالبة, التلميذ, תלמיד, התלמיד,
    छात्र, विद्यार्थी, 学生, 學生, 生徒, 학생"""
_STAFF = """teacher, teachers, tchr, co teacher, class teacher, non editing teacher, editing teacher,
    instructor, instructors, tutor, form tutor, ta, teaching assistant, assistant, aide, staff, faculty,
    admin, administrator, manager, designer, observer, organizer, organiser, co organizer, host, co host,
    owner, proctor, parent, guardian, relative, mother, father, contact, enseignant, enseignante, enseignants,
    professeur, professeure, organisateur, responsable, lehrer, lehrerin, lehrkraft, lehrkräfte, trainer,
    trainer in, klassenlehrer, klassenleitung, organisator, docent, leraar, mentor, lärare, lærer, opettaja,
    profesor, profesora, profesores, docente, maestro, maestra, organizador, professor, professora,
    insegnante, nauczyciel, wychowawca, učitel, tanár, öğretmen, guru, giáo viên, учитель, вчитель,
    преподаватель, معلم, מורה, 教师, 老师, 教師, 班主任, 教員, 先生, 担任, 교사, 선생님"""
_LEFT = """withdrawn, inactive, dropped, left, leaver, off roll, transferred, unenrolled, suspended, archived,
    to be deleted, abgemeldet, sorti, radié, baja, transferido, transferida, uitgeschreven, выбыл, выбыла"""
_ROLE = """role, roles, type, user type, member type, enrollment type, position, status, state, rolle, rol,
    ruolo, papel, função, situação, estado, statut, rola, роль, статус, 角色, 身份, 役割, 区分, 역할"""
_CLASS = """class, classes, class name, form, reg, reg group, registration group, tutor group, section,
    homeroom, period, klasse, klas, klass, classe, clase, curso, grupo, turma, klasa, třída, trieda,
    osztály, clasa, luokka, sınıf, kelas, lớp, класс, клас, τμήμα, الصف, الفصل, כיתה, 班级, 班級, 組, 반"""
_OTHER = """email, e mail, email address, mail, id, number, no, nr, user name, login, identifier, gender, sex,
    dob, date of birth, age, grade, year, group, groups, phone, notes, score,
    geburtsdatum, geschlecht, sexe, sexo, lp, stt, отчество, 学号, 性别, 番号, 性別, ふりがな,
    フリガナ, 번호"""
# These may stand in a heading, and change nothing.
_SMALL = """s, of, the, and, legal, official, english, de, d, l, du, del, do, da, dell, des, la, et, y, e, i,
    a, und, en, och, og, ja, si, ve, và, dan, и, та, και, و, का, primer, segundo, paterno, materno, 1, 2"""
_FAMILY_FIRST = "姓, 姓氏, 苗字, 성, họ, vezetéknév, családnév"
_HONORIFICS = "mr, mrs, ms, miss, mx, dr, prof, mme, mlle, herr, frau, sra, dhr, mevr, coach"
# No pupil has one of these in their name.
_NEVER_IN_A_NAME = """class, classes, school, academy, college, roster, register, attendance, report, total,
    totals, subtotal, average, averages, median, maximum, minimum, possible, printed, generated, exported,
    confidential, preview, students, pupils, boys, girls, teacher, maths, mathematics, science, semester,
    homeroom, highest, lowest, overall, signature,
    klasse, klassenliste, schule, gymnasium, gesamt, summe, anzahl, durchschnitt, mittelwert, classe, liste,
    élèves, école, moyenne, effectif, clase, lista, listado, colegio, escuela, alumnos, promedio, turma,
    escola, alunos, totale, elenco, scuola, totaal, gemiddelde, leerlingen, klasslista, klasa, razem,
    třída, celkem, toplam, jumlah, kelas, класс, класса, список, школа, итого, всего, клас, усього, σύνολο,
    المجموع, مدرسة, 合计, 总计, 合計, 平均, 平均分, 합계, 평균"""
# These may be part of a name, as in Anna Page, so they count only with a number, or only alone.
_WITH_A_NUMBER = """page, year, grade, form, period, term, room, group, table, team, set, list, week,
    seite, gruppe, groupe, grupo, klas"""
_ALONE = """date, points, count, mean, due, out of,
    teachers, staff, male, males, female, females"""
_ALSO_NAMES = "neve, jina, nimi, ime, meno, tên, given, child, last"  # and so head no list alone


def _words_in(text: str) -> list[str]:
    """In lower case, and without accents. "givenName" is two."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", text).casefold()
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.replace("ı", "i")))
    return "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in text).split()


def _key(text: str) -> str:
    return "".join(_words_in(text))


def _entries(words: str) -> frozenset[str]:
    return frozenset(map(_key, words.split(",")))


_MEANINGS = {
    entry: meaning
    for meaning, words in {
        "small": _SMALL,
        "other": _OTHER,
        "middle": "middle, middle name, middle initial",
        "class": _CLASS,
        "role": _ROLE,
        "adult": _STAFF,
        "pupil": _PUPIL,
        "particle": _PARTICLE,
        "preferred": _PREFERRED,
        "whole": _WHOLE,
        "name": _NAME,
        "last": _LAST,
        "first": _FIRST,
    }.items()
    for entry in _entries(words)
}
_LONGEST_ENTRY = 4  # in words
_GONE, _NEVER, _HEADINGS_OR_NAMES = map(_entries, (_LEFT, _NEVER_IN_A_NAME, _ALSO_NAMES))
_NOT_NUMBERED, _NOT_ALONE = _entries(_WITH_A_NUMBER), _entries(_ALONE)
_TITLES, _FAMILY_NAMES_FIRST = _entries(_HONORIFICS), _entries(_FAMILY_FIRST)


def _meanings_in(cell: str) -> set[str]:
    """Of the longest entries that it is made of. An unknown word means ""."""
    words, found = _words_in(re.sub(r"(?<=.)[(（].*[)）]", " ", cell)), set[str]()
    while words:
        lengths = range(min(_LONGEST_ENTRY, len(words)), 1, -1)
        length = next((n for n in lengths if "".join(words[:n]) in _MEANINGS), 1)
        meaning = _MEANINGS.get("".join(words[:length]), "")
        is_a_tag = meaning == "small" and len(words) == len(words[0]) == 1 and "last" not in found
        found.add("" if is_a_tag else meaning)  # Pupil A is somebody, and Surname 2 is a heading
        del words[:length]
    return found - {"small"}


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading:
    """What a column with this at its top would hold."""
    found = _meanings_in(cell)
    if "adult" in found:
        return "adult"
    if "" in found or not found:
        return ""
    if "middle" in found and not found & {"first", "last"}:
        return "other"
    others: tuple[Heading, ...] = ("other", "role", "class", "particle")
    for other in others:
        if other in found:
            return other
    if "preferred" in found:
        return "last" if "last" in found else "preferred"
    if "whole" in found or ("first" in found and found & {"last", "name"}):
        return "whole"
    parts: tuple[Heading, ...] = ("first", "last", "name")
    return next((each for each in parts if each in found), "whole")


def is_also_a_name(heading: str) -> bool:
    return _key(heading) in _HEADINGS_OR_NAMES


def mentions_a_name(heading: str) -> bool:
    """As a form's question does."""
    found = _meanings_in(heading)
    is_of_another = found & {"adult", "middle", "other", "class"}
    return bool(found & {"first", "last", "name", "whole"}) and not is_of_another


def is_a_legal_name(heading: str) -> bool:
    return bool({"legal", "official"} & {*_words_in(heading)})


def puts_the_family_first(heading: str) -> bool:
    return bool(_FAMILY_NAMES_FIRST & {*_words_in(heading)[:1]})


@lru_cache(maxsize=4096)
def role_of(cell: str) -> Literal["pupil", "staff", "left", ""]:
    if _key(cell) in _GONE:
        return "left"
    found = _meanings_in(cell)
    return "pupil" if found == {"pupil"} else "staff" if found == {"adult"} else ""


def mentions_a_pupil(name: str) -> bool:
    """As the made-up one does that some systems add to each class."""
    return bool({"student", "pupil", "learner"} & {*_words_in(name)})


def has_an_honorific(name: str) -> bool:
    first, _, rest = name.partition(" ")
    return bool(rest) and _key(first) in _TITLES and not (first.isupper() and rest != rest.upper())


@lru_cache(maxsize=4096)
def is_about_the_list(text: str) -> bool:
    """A title, a total or the like."""
    words = _words_in(text)
    is_numbered = any(map(str.isdigit, words)) and bool(_NOT_NUMBERED & {*words})
    return is_numbered or bool(_NEVER & {*words}) or "".join(words) in _NOT_ALONE
