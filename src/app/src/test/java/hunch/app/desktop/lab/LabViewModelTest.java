package hunch.app.desktop.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Desk;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LabViewModelTest {
    @TempDir
    Path folder;

    private Desk desk;

    private LabViewModel lab(Lottery lottery, RunLength length) {
        desk = new Desk(folder, "--seed", "1");
        desk.shell.lab(desk.services.games().quickPick(lottery));
        LabViewModel lab = desk.screen(LabViewModel.class);
        lab.length().setValue(length);
        return lab;
    }

    private static long played(LabViewModel lab) {
        return lab.rows().getValue().stream().mapToLong(ScoreRow::happened).sum();
    }

    @ParameterizedTest
    @EnumSource(names = {"ONE", "HUNDRED", "TEN_THOUSAND", "MILLION"})
    void aRunPlaysExactlyItsDraws(RunLength length) {
        LabViewModel lab = lab(Lottery.CLASSIC, length);
        lab.runOrStop();
        desk.settle();
        assertThat(played(lab)).isEqualTo(length.draws());
        assertThat(lab.progress().getValue()).isOne();
        assertThat(lab.runLabel().getValue()).isEqualTo("Run");
    }

    @Test
    void stoppingKeepsWhatWasPlayedAndLeavingEndsTheWork() {
        LabViewModel lab = lab(Lottery.CLASSIC, RunLength.MILLION);
        lab.runOrStop();
        desk.runAtMost(4);
        lab.runOrStop();
        assertThat(desk.settle()).isLessThanOrEqualTo(2);
        assertThat(lab.status().getValue()).startsWith("Stopped after 25,000 draws");
        lab.runOrStop();
        lab.close();
        assertThat(desk.settle()).isLessThanOrEqualTo(2);
    }

    @Test
    void untilTheJackpotEndsAtTheFirstOne() {
        LabViewModel lab = lab(new Lottery(3, 1, 20, false), RunLength.UNTIL_JACKPOT);
        lab.runOrStop();
        desk.settle();
        assertThat(lab.rows().getValue().get(3).happened()).isOne();
        assertThat(lab.status().getValue()).startsWith("The jackpot came on draw");
    }

    @Test
    void aJackpotRarerThanOneInABillionIsNotWaitedFor() {
        LabViewModel lab = lab(new Lottery(7, 1, 100, false), RunLength.UNTIL_JACKPOT);
        lab.runOrStop();
        assertThat(desk.runAtMost(1)).isZero();
        assertThat(lab.status().getValue()).endsWith("too rare to wait for.");
    }

    @Test
    void oddsArePutInHumanTerms() {
        assertThat(lab(Lottery.CLASSIC, RunLength.ONE).inHumanTerms(OptionalInt.empty()))
                .endsWith("about once in 62,500 years.");
        assertThat(lab(new Lottery(3, 1, 4, false), RunLength.ONE).inHumanTerms(OptionalInt.of(0)))
                .contains("cannot happen");
    }

    @Test
    void theTableSavesAsCsvOrSaysWhyNot() {
        LabViewModel lab = lab(new Lottery(2, 1, 2, false), RunLength.HUNDRED);
        lab.runOrStop();
        desk.settle();
        desk.natives.chosenFile = folder.resolve("odds.csv");
        lab.saveCsv();
        desk.settle();
        assertThat(desk.natives.chosenFile)
                .hasContent("matches,ways,total,one_in,simulated\n0,0,1,,0\n1,0,1,,0\n2,1,1,1.00,100\n");
        desk.natives.chosenFile = folder;
        lab.saveCsv();
        assertThat(desk.notice()).startsWith("Hunch could not write");
    }
}
