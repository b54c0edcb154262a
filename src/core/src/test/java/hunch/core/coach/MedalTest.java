package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Rounds;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import org.junit.jupiter.api.Test;

class MedalTest {
    /** Seeded random rounds from 1 upwards, whose medals an independent game-tree search worked out. */
    @Test
    void agreesWithAFullSearchAgainstEachHost() throws IOException {
        var seen = new HashSet<String>();
        try (InputStream file = getClass().getResourceAsStream("medals.csv")) {
            new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .forEach(line -> {
                        String[] cells = line.split(",");
                        int[] numbers = SkillAndLuckTest.values(cells[1]);
                        Rules rules = Rounds.upTo(numbers[0], numbers[1], Host.valueOf(cells[0]));
                        Round round = Rounds.played(rules, numbers[2], numbers[3], SkillAndLuckTest.values(cells[2]));
                        assertThat(Coach.review(round).medal(false)).as(line).hasToString(cells[3]);
                        seen.add(cells[0] + cells[3]);
                    });
        }
        assertThat(seen).hasSize(Host.values().length * Medal.values().length);
    }

    @Test
    void aHintLeavesBronzeAndAnUnfinishedRoundHasNone() {
        assertThat(Coach.review(Rounds.classic(5, 10, 5)).medal(true)).isEqualTo(Medal.BRONZE);
        assertThat(Coach.review(Rounds.classic(5, 10)).medal(false)).isEqualTo(Medal.NONE);
    }
}
