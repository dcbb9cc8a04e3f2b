package backtrack.classroom.coursework;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a roster's column holds, by its heading in any of some twenty languages. Case, accents,
 * spaces, punctuation and anything in brackets do not count.
 */
enum RosterColumnKind {
    /** Beside a column for one half of the name, this may be the other half. */
    NAME(
            """
            (WHOSE)?(full|display)?names? WHOSE nameof(the)?WHOSE (last|sur)(name)?first(name)?
            nom nomcomplet nometprénom nomprénom prénomnom prénometnom élève étudiant nomdelélève
            vollständigername schüler(in)? schülername teilnehmer(in)? (nach)?namevorname
            nombre nombrecompleto nombreyapellidos? apellidos?ynombres? alumn[oa]a? estudiante
            nome nomecompleto cognomee?nome nomee?cognome alunno studente aluno estudante
            naam volledigenaam leerling namn navn nafn elev nimi oppilas opiskelija név nama
            imięinazwisko nazwiskoiimię uczeń celéjméno jménoapříjmení příjmeníajméno žák nume
            adsoyad adısoyadı öğrenci isim фио ученик студент піб ονοματεπώνυμο họvàtên họtên
            姓名 氏名 名前 学生姓名 이름 성명 الاسم שם שםמלא
            """),
    GIVEN_NAME(
            """
            (WHOSE|legal)?(first(name)?|givennames?|forenames?|christianname) fname
            vornamen? prénoms? nombres primeironome nomepróprio voornaam roepnaam förnamn fornavn
            etunimi eesnimi keresztnév utónév imię imiona jméno křestníjméno meno ime prenume vardas
            ad adı имя імʼ?я име όνομα tên 名 名字 שםפרטי الاسمالأول
            """),
    /** The "van der" of a Dutch name. */
    PARTICLE("tussenvoegsels? voorvoegsels?"),
    FAMILY_NAME(
            """
            (WHOSE|legal)?(last(name)?|familyname|surname) lname
            nachname familienname zuname nomdefamille apellidos? (primer|1er)apellido apellido1
            apellidopaterno cognome? cognoms sobrenome apelidos? últimonome achternaam familienaam
            efternamn efternavn etternavn sukunimi perekonnanimi vezetéknév családnév nazwisko
            příjmení priezvisko prezime priimek numedefamilie pavardė soyad soyadı soyisim
            фамилия прізвище επώνυμο họ 姓 姓氏 苗字 성 שםמשפחה اسمالعائلة
            """),
    SECOND_FAMILY_NAME("(segundo|2º?)apellido apellido2 apellidomaterno"),
    /** The school's own number for a learner. */
    STUDENT_NUMBER(
            """
            (WHOSE|sisuser|sis|orgdefined)(id|number|no|nr) idnumber (roll|admission)(number|no)
            matrikel(nummer|nr)? idnummer schüler(nummer|id) matricule ine
            (numéro|n|no)d?(étudiant|identification) matr[ií]cula matricola númerodeid nia
            (student|leerling)(en)?nummer opiskelijanumero (numer|nr)(albumu|indeksu) učo
            öğrenci(no|numarası) 学号 學號 学籍番号 학번
            """),
    ID("(user)?id identifiant identificador identificativo identyfikator kennung"),
    USER_NAME(
            """
            username (sis)?login(id|name)? identifier netid benutzername anmeldename
            nomdutilisateur (nombrede)?usuario nomeutente gebruikersnaam användarnamn логин
            """),
    EMAIL(
            """
            (WHOSE|school)?e?mail(address|adresse|adres)? (adresse|adres|indirizzo)(de)?e?mail
            (adressede)?courriel (direcciónde)?correo(electrónico)? epost(adress|adresse|a)?
            sähköposti 邮箱 メールアドレス
            """),
    GITHUB_NAME("github(username|user|login|handle)?"),
    OTHER_ID("githubid integrationid"),
    ROLE("roles? rollen? rol ruolo"),
    /** Known to be no part of a name. */
    OTHER(
            """
            no nr number class form year grade groups? section team house course subject term date
            room school status notes? comments? remarks? gender sex teacher tutor parent guardian
            (middle|preferred|nick)names? klasse gruppe classe groupe clase grupo klas folder puzzles
            """),
    UNKNOWN("");

    /** The best first. */
    static final List<RosterColumnKind> IDS =
            List.of(STUDENT_NUMBER, ID, USER_NAME, EMAIL, GITHUB_NAME, OTHER_ID);

    private final Pattern headings;

    /** From regular expressions, with spaces between them. */
    RosterColumnKind(String headings) {
        this.headings =
                Pattern.compile(
                        withoutAccents(headings.strip())
                                .replaceAll("\\s+", "|")
                                .replace("WHOSE", "((student|learner|pupil|participant)s?)"));
    }

    static RosterColumnKind of(String heading) {
        String plain = plain(heading);
        return Arrays.stream(values())
                .filter(kind -> kind.headings.matcher(plain).matches())
                .findFirst()
                .orElse(UNKNOWN);
    }

    static String plain(String heading) {
        return withoutAccents(heading)
                .replaceAll("\\([^()]*\\)|[^\\p{L}\\p{N}]", "")
                .toLowerCase(Locale.ROOT);
    }

    private static String withoutAccents(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    }
}
