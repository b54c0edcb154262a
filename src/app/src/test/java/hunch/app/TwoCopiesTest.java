package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.cli.Cli;
import hunch.app.cli.Context;
import hunch.app.messages.Messages;
import hunch.app.service.games.RoundSession;
import hunch.app.service.school.Homework;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.input.ProxyReader;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pupil opens one assignment in the terminal and in a window, and types into the first what the second has shown. */
class TwoCopiesTest {
    private static final Assignment ASSIGNMENT = new Assignment(Fixtures.NUMBER, 1, false, 7);
    private static final PlayerName ANA = PlayerName.of("Ana");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theTerminalHandsInTheWindowsAttempt(boolean windowFinishes) {
        Setup setup = ASSIGNMENT.setups(ANA).get(0);
        List<Integer> misses = IntStream.range(0, 3)
                .filter(guess -> guess != setup.secret())
                .limit(2)
                .boxed()
                .toList();
        String secret = Fixtures.NUMBER.scale().label(setup.secret());
        var typed = new ProxyReader(new StringReader(secret + "\n" + secret + "\n")) {
            private boolean played;

            @Override
            protected void beforeRead(int characters) {
                if (!played) {
                    played = true;
                    Homework homework = new Launches(folder).window().homework();
                    RoundSession window = homework.nextRound(
                                    homework.begin(ASSIGNMENT, ANA).join())
                            .join();
                    misses.forEach(window::guess);
                    if (windowFinishes) {
                        window.guess(secret);
                    }
                }
            }
        };
        var said = new StringWriter();
        var out = new PrintWriter(said, true);

        Cli.run(
                List.of("code", ASSIGNMENT.code(), "--console", "--player", "Ana", "--data-dir", folder.toString()),
                new Context(new Messages(), () -> Fixtures.noonOn(Fixtures.TODAY), typed, out, out, launch -> false));

        Round honest = Round.replay(setup, misses).play(setup.secret());
        assertThat(said.toString()).contains(new HandIn(ASSIGNMENT, ANA, List.of(honest), Set.of()).line());
    }
}
