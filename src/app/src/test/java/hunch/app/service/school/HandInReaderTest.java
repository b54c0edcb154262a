package hunch.app.service.school;

import static hunch.app.testing.SchoolFiles.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.model.ImportProblem;
import hunch.app.model.ImportProblem.Cause;
import hunch.app.service.school.documents.FileListing;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.testing.SchoolFiles;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.HandInMatcher;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandInReaderTest {
    private static final int MEGABYTE = 1024 * 1024;
    private static final String BO = Habit.HALVES.line("Bo");
    private static final String ZOE = Habit.HALVES.line("Zo\u00eb O'Neil");
    private static final HandInReader READER = new HandInReader(HandInMatcher.of(Habit.CLASSIC));

    @TempDir
    Path folder;

    @Test
    void foldersAreSearchedAllTheWayDownPastTheSystemsOwnFiles() throws IOException {
        Path work = Files.createDirectories(folder.resolve("7b/Bo_submission"));
        Fixtures.file(work, "line", BO);
        Fixtures.file(work, "typo.txt", "\n" + BO + "X");
        Fixtures.file(work, ".DS_Store", "\0");
        Fixtures.file(work, "~$open.docx", "\0");
        Fixtures.file(work, "desktop.ini", "[.ShellClassInfo]");
        Fixtures.file(Files.createDirectory(work.resolve(".trash")), "old.txt", BO + "X");
        ImportResult found = read(work.getParent());
        assertThat(found.handIns()).extracting(HandIn::line).containsExactly(BO);
        assertThat(found.problems())
                .containsExactly(new ImportProblem(
                        Cause.DAMAGED,
                        Path.of("7b", "Bo_submission", "typo.txt").toString(),
                        2,
                        BO + "X",
                        Habit.CLASSIC.id()));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A link needs a privilege there")
    void foldersThatAllLinkToEachOtherAreEachReadOnce() throws IOException {
        for (int from = 0; from < 30; from++) {
            Path each = Files.createDirectory(folder.resolve("f" + from));
            Fixtures.file(each, "line.txt", Habit.HALVES.line("Pupil " + from));
            for (int to = 0; to < 30; to++) {
                Files.createSymbolicLink(each.resolve("to" + to), folder.resolve("f" + to));
            }
        }
        assertThat(new FileListing(List.of(folder.resolve("f0"))).files()).hasSize(30);
        assertThat(read(folder.resolve("f0"), folder.resolve("f1")).problems()).isEmpty();
    }

    @Test
    void aFileThatCannotBeUsedIsNamedAndDoesNotStopTheRest() throws IOException {
        ImportResult found = read(
                Fixtures.file(folder, "a.txt", BO + " ".repeat(MEGABYTE - BO.length() + 1)),
                Fixtures.file(folder, "b.docx", "PK\3\4\0"),
                Files.createDirectory(folder.resolve("c")),
                folder.resolve("d.txt"),
                Fixtures.file(folder, "e.txt", BO + " ".repeat(MEGABYTE - BO.length())),
                Fixtures.file(folder, "f.pdf", "%PDF-1.7"),
                SchoolFiles.write(folder, "g.xlsx", SchoolFiles.word(BO)));
        assertThat(found.handIns()).hasSize(1);
        assertThat(found.problems())
                .extracting(ImportProblem::source, ImportProblem::cause)
                .containsExactly(
                        tuple("a.txt", Cause.TOO_LARGE),
                        tuple("b.docx", Cause.BROKEN_FILE),
                        tuple("c", Cause.NO_LINE),
                        tuple("d.txt", Cause.MISSING),
                        tuple("f.pdf", Cause.NOT_PLAIN_TEXT),
                        tuple("g.xlsx", Cause.BROKEN_FILE));
        assertThat(READER.pasted(" ".repeat(MEGABYTE + 1)).problems())
                .containsExactly(ImportProblem.of(Cause.TOO_LARGE, ""));
    }

    @Test
    void moodlesLineIsHonest() {
        var reader = new HandInReader(HandInMatcher.of(Assignment.parse("4DRM3-39DDC-DP")));
        ImportResult found = reader.pasted("<p>Hunch [Bea Oak]&nbsp;FACRT-994X4</p>");
        assertThat(found.handIns()).extracting(HandIn::line).containsExactly("Hunch [Bea Oak] FACRT-994X4");
        assertThat(found.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hunch [Zo&euml; O&#39;Neil] %s",
                "7,\"<p dir=\"\"ltr\"\">Hunch [Zo\u00eb <b>O'Neil</b>]<br>%s</p>\",yes",
                "Hunch \\[Zo\u00eb O\\'Neil\\] %s",
                "**Hunch [Zo\u00eb O'Neil]** `%s`",
                "Hunch &#91;Zo&#xEB; O&apos;Neil&#93; %s"
            })
    void anEscapeAccusesNobody(String form) {
        assertOnly(READER.pasted(form.formatted(ZOE.substring(ZOE.indexOf("] ") + 2))), ZOE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<b>Al", "A&amp;B", "a\\_b"})
    void aNameThatLooksEscapedIsLeftAsItIs(String name) {
        String line = Habit.HALVES.line(name);
        assertOnly(READER.pasted(line + "\n<p>" + BO + "</p>"), line, BO);
    }

    static Stream<Arguments> kinds() {
        String quoted = ZOE.replace("\u00eb", "=EB").replace("] ", "]=\r\n ");
        return Stream.of(
                Arguments.of("a.html", SchoolFiles.html(ZOE)),
                Arguments.of(
                        "a.HTM",
                        ("<meta charset=windows-1252><table><tr><td>"
                                        + ZOE.replace("Hunch [", "").replace("] ", "<td>"))
                                .getBytes(Charset.forName("windows-1252"))),
                Arguments.of("a.eml", SchoolFiles.mail(ZOE)),
                Arguments.of(
                        "a.eml",
                        utf8(
                                "Content-Type: text/html; charset=iso-8859-1\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<p>"
                                        + quoted)),
                Arguments.of("a.eml", utf8("Subject: Mine\r\n\r\n" + ZOE)),
                Arguments.of(
                        "a.eml",
                        utf8("Subject: =?UTF-8?Q?"
                                + ZOE.replace("\u00eb", "=C3=AB").replace(' ', '_') + "?=\r\n\r\n")),
                Arguments.of("a.eml", SchoolFiles.mailWith("work.docx", SchoolFiles.word(ZOE))),
                Arguments.of("a.eml", SchoolFiles.mailWith("forwarded.eml", SchoolFiles.mail(ZOE))),
                Arguments.of("a.eml", utf8(ZOE)),
                Arguments.of("a.docx", SchoolFiles.word(ZOE)),
                Arguments.of(
                        "a.xlsx",
                        SchoolFiles.workbook(List.of(List.of("ID", "Name", "Line"), List.of("1", "anonymous", ZOE)))),
                Arguments.of("a.txt", ("\ufeff" + ZOE).getBytes(StandardCharsets.UTF_16LE)));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void eachKindOfFileIsReadAloneAndInAnArchive(String name, byte[] content) {
        assertOnly(read(SchoolFiles.write(folder, name, content)), ZOE);
        assertOnly(
                read(SchoolFiles.write(
                        folder,
                        "all.zip",
                        SchoolFiles.zip(Map.of("Zo\u00eb_7_assignsubmission_file/" + name, content)))),
                ZOE);
    }

    @Test
    void aProblemInAWorkbookHasItsRowsNumber() {
        Path book = SchoolFiles.write(
                folder,
                "a.xlsx",
                SchoolFiles.workbook(List.of(List.of("Two\nlines"), List.of(), List.of("", BO + "X"))));
        assertThat(read(book).problems())
                .extracting(ImportProblem::source, ImportProblem::line)
                .containsExactly(tuple("a.xlsx", 3));
    }

    @Test
    void aLargeOrZippedMemberIsNamedAndSkipped() {
        ImportResult found = read(SchoolFiles.write(
                folder,
                "7b.zip",
                SchoolFiles.zip(Map.of(
                        "Zo\u00eb/photo.jpg", new byte[MEGABYTE + 1],
                        "bo.txt", utf8(BO),
                        "more.zip", SchoolFiles.zip(Map.of("zoe.txt", utf8(ZOE))),
                        "notes.txt", utf8("Bring pencils"),
                        "__MACOSX/._bo.txt", new byte[1]))));
        assertThat(found.handIns()).extracting(HandIn::line).containsExactly(BO);
        assertThat(found.problems())
                .extracting(ImportProblem::source, ImportProblem::cause)
                .containsExactly(
                        tuple("7b.zip/Zo\u00eb/photo.jpg", Cause.TOO_LARGE),
                        tuple("7b.zip/more.zip", Cause.NESTED_ARCHIVE),
                        tuple("7b.zip/notes.txt", Cause.NO_LINE));
    }

    @Test
    void pastEitherLimitTheWholeFileIsRefused() {
        byte[] many = archiveOf(5001, utf8(BO));
        byte[] much = archiveOf(101, new byte[MEGABYTE]);
        for (String name : List.of("a.zip", "a.xlsx", "a.docx")) {
            assertThat(read(SchoolFiles.write(folder, name, many)))
                    .isEqualTo(ImportResult.of(ImportProblem.of(Cause.TOO_MANY_MEMBERS, name)));
            assertThat(read(SchoolFiles.write(folder, name, much)))
                    .isEqualTo(ImportResult.of(ImportProblem.of(Cause.TOO_MUCH_TO_UNPACK, name)));
        }
        Path holder = SchoolFiles.write(folder, "b.zip", SchoolFiles.zip(Map.of("a.txt", utf8(BO), "b.xlsx", much)));
        assertThat(read(holder)).isEqualTo(ImportResult.of(ImportProblem.of(Cause.TOO_MUCH_TO_UNPACK, "b.zip")));
        assertOnly(read(SchoolFiles.write(folder, "c.zip", archiveOf(5000, utf8(BO)))), BO);
    }

    @Test
    void aMailIsBoundedToo() {
        Path parts = Fixtures.file(
                folder, "a.eml", "Content-Type: multipart/mixed; boundary=c\n\n" + "--c\n\nx\n".repeat(5001) + "--c--");
        Path headers = Fixtures.file(folder, "b.eml", "a: b\n".repeat(MEGABYTE / 4));
        assertThat(read(parts, headers).problems())
                .extracting(ImportProblem::cause)
                .containsExactly(Cause.TOO_MANY_MEMBERS, Cause.TOO_LARGE);
    }

    @Test
    void pastFiveThousandProblemsTheRestAreNotListedAndGoodLinesStillCount() {
        ImportResult found = READER.pasted(
                IntStream.range(0, 6000).mapToObj("Hunch [%d] x\n"::formatted).collect(Collectors.joining()) + BO);
        assertThat(found.handIns()).hasSize(1);
        assertThat(found.problems()).hasSize(5001).endsWith(ImportProblem.of(Cause.TOO_MANY_PROBLEMS, ""));
    }

    @Test
    void anOldCodePageSpoilsOnlyTheLinesThatItTouches() {
        byte[] csv = ("Sch\u00fcler;Zeile\r\n1;" + BO + "\r\n2;" + ZOE).getBytes(Charset.forName("windows-1252"));
        ImportResult found = read(SchoolFiles.write(folder, "form.csv", csv));
        assertThat(found.handIns()).extracting(HandIn::line).containsExactly(BO);
        assertThat(found.problems())
                .extracting(ImportProblem::cause, ImportProblem::line)
                .containsExactly(tuple(Cause.OLD_ENCODING, 3));
    }

    @Test
    void aRawMailUnderAnotherNameAccusesNobody() {
        Path mail = Fixtures.file(
                folder,
                "zoe.txt",
                "Content-Transfer-Encoding: quoted-printable\r\n\r\n" + ZOE.replace("\u00eb", "=C3=AB"));
        assertThat(read(mail).problems()).containsExactly(ImportProblem.of(Cause.ENCODED_MAIL, "zoe.txt"));
    }

    @Test
    void fiveThousandFilesAreTheMost() throws IOException {
        Path many = Files.createDirectory(folder.resolve("many"));
        for (int file = 1; file < 5000; file++) {
            Files.createFile(many.resolve(file + ".txt"));
        }
        Fixtures.file(many, "bo.txt", BO);
        assertThat(read(many).handIns()).hasSize(1);
        Files.createFile(many.resolve("more.txt"));
        assertThat(read(many)).isEqualTo(ImportResult.of(ImportProblem.of(Cause.TOO_MANY_FILES, "many")));
    }

    private static byte[] archiveOf(int members, byte[] each) {
        return SchoolFiles.zip(
                IntStream.range(0, members).boxed().collect(Collectors.toMap(index -> index + ".txt", index -> each)));
    }

    private static void assertOnly(ImportResult found, String... lines) {
        assertThat(found.problems()).isEmpty();
        assertThat(found.handIns()).extracting(HandIn::line).containsExactly(lines);
    }

    private static ImportResult read(Path... chosen) {
        return READER.files(new FileListing(List.of(chosen)));
    }
}
