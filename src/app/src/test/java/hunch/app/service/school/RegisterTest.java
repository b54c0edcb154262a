package hunch.app.service.school;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import hunch.app.model.Pupil;
import hunch.app.testing.SchoolFiles;
import hunch.core.challenge.PlayerName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegisterTest {
    private static final Register CLASS = new Register(Stream.of(
                    "Mary Ann van Dyke",
                    "Lovelace, Ada",
                    "Kim Li",
                    "Li Kim",
                    "Elizabeth Oak",
                    "Samuel Oak",
                    "Al Roy",
                    "Al Roy")
            .map(Pupil::named)
            .toList());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ada Lovelace\nZo\u00eb O'Neil\nBo Li",
                "Class 5B\n\nName\n  Ada  Lovelace \r\nZo\u00eb O'Neil\r\nBo Li\r\n\r\n",
                "Class 5B\n1. Ada Lovelace\n2. Zo\u00eb O'Neil\n3. Bo Li",
                "Ada Lovelace, Zo\u00eb O'Neil, Bo Li",
                "Ada,Lovelace\nZo\u00eb,O'Neil\nBo,Li",
                "1\tAda\tLovelace\tF\n2\tZo\u00eb\tO'Neil\tF\n3\tBo\tLi\tM",
                "Green,Ada Lovelace,Mrs Lovelace\nGreen,Zo\u00eb O'Neil,Mr O'Neil\nGreen,Bo Li,Ms Li",
                "Last name, First name\nLovelace, Ada\nO'Neil, Zo\u00eb\nLi, Bo",
                "sep=;\nKlasse 5b;;\nNr.;Name;Vorname\n1;Lovelace;Ada\n2;O'Neil;Zo\u00eb\n3;Li;Bo\nSumme;3;",
                "Apellidos;Nombre;Correo\nLovelace;Ada;a@example.org\nO'Neil;Zo\u00eb;\nLi;Bo;",
                "ID,Parent name,Student name\n7,Anne,Ada Lovelace\n8,Pat,Zo\u00eb O'Neil\n9,Wei,\"Bo Li\""
            })
    void namesAreFoundInAnyLayout(String register) throws RegisterException {
        assertThat(RegisterReader.read(register)).containsExactly("Ada Lovelace", "Zo\u00eb O'Neil", "Bo Li");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Lovelace, Ada\nLi, Bo",
                "Name\nLovelace, Ada\nLi, Bo",
                "Name,Form\n\"Lovelace, Ada\",5B\n\"Li, Bo\",5B"
            })
    void lastCommaFirstInOneColumnStaysAsWritten(String register) throws RegisterException {
        assertThat(RegisterReader.read(register)).containsExactly("Lovelace, Ada", "Li, Bo");
    }

    @Test
    void namesakesAndNumberedNamesAreAllKept() throws RegisterException {
        assertThat(RegisterReader.read("Sam\nSam\nSam 2")).containsExactly("Sam", "Sam", "Sam 2");
        assertThat(RegisterReader.read("Pupil 1\nPupil 2")).containsExactly("Pupil 1", "Pupil 2");
    }

    @Test
    void aWorkbookIsARegister(@TempDir Path folder) throws RegisterException {
        Path file = SchoolFiles.write(
                folder, "5b.xlsx", SchoolFiles.workbook(List.of(List.of("Surname", "Forename"), List.of("Li", "Bo"))));
        assertThat(RegisterReader.read(file)).containsExactly("Bo Li");
    }

    @Test
    void whatGivesNoClassIsRefusedWithItsCause() {
        Map.of(
                        "Name\n",
                        RegisterException.Fault.NO_NAMES,
                        "Ada\nZo\ufffd",
                        RegisterException.Fault.OLD_ENCODING,
                        "\"Ada\nBo",
                        RegisterException.Fault.OPEN_QUOTE,
                        "A".repeat(101),
                        RegisterException.Fault.NAME_TOO_LONG,
                        "Ada\n".repeat(501),
                        RegisterException.Fault.TOO_MANY_PUPILS)
                .forEach((text, fault) -> assertThatExceptionOfType(RegisterException.class)
                        .isThrownBy(() -> RegisterReader.read(text))
                        .extracting(RegisterException::fault)
                        .isEqualTo(fault));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "van dyke, maryann | Mary Ann van Dyke",
                "ADA LOVELACE | Lovelace, Ada",
                "Lovelace Ada | Lovelace, Ada",
                "Li Kim | Li Kim",
                "Al Roy |",
                "Ada |"
            })
    void aNameMatchesInEitherOrderIfOnlyOnePupilHasIt(String typed, String pupil) {
        assertThat(CLASS.only(PlayerName.of(typed)).map(Pupil::name)).isEqualTo(Optional.ofNullable(pupil));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Beth | Elizabeth Oak",
                "Sam O | Samuel Oak",
                "Ada Lovelcae | Lovelace, Ada",
                "M\u00e1ry | Mary Ann van Dyke",
                "Xerxes |"
            })
    void theLikeliestPupilIsOfferedFirst(String typed, String pupil) {
        assertThat(CLASS.likely(PlayerName.of(typed)).stream().findFirst().map(Pupil::name))
                .isEqualTo(Optional.ofNullable(pupil));
    }
}
