package hunch.app.ui.screen.school;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.service.games.RoundSession;
import hunch.app.service.school.HomeworkProgress;
import hunch.app.service.school.Markbook;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.MarksPosition;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Host;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

class SchoolLookTest extends LookTestBase {
    private static final String LONG_NAME = "Maximiliane Wilhelmine von Waldburg-Zeil";

    @Override
    protected void visit() {
        look("teacher-empty", new Route.Teacher());
        look("draft", new Route.NewAssignment());
        var markbook = shell.services().markbook(Runnable::run);
        Markbook.Entry classic = markbook.add(Habit.CLASSIC, "Halving, class 5b");
        var longest = new Assignment(Fixtures.numbers(-1_000_000_000, -999_000_001, 30, Host.FAIR), 10, true, 16_383);
        Markbook.Entry extreme = markbook.add(longest, "Wednesday's workshop, with all of Year 7");
        look("teacher", new Route.Teacher());
        look("edit", () -> {
            shell.router().go(new Route.EditAssignment(classic));
            model(EditAssignmentViewModel.class).askToRemove();
        });
        look("announce-long", new Route.ShowCode(extreme));
        hand(markbook, classic);
        look("marks", new Route.Marks(classic, new MarksPosition()));
        look("unmarked", () -> model(MarksViewModel.class).showTroubles());
        hand(markbook, extreme);
        look("marks-long", new Route.Marks(extreme, new MarksPosition()));
        Markbook.Entry word = markbook.add(new Assignment(GuessGame.WORD.classic(), 2, false, 0), "");
        hand(markbook, word);
        look("marks-word", new Route.Marks(word, new MarksPosition()));
        shell.services().players().choose(PlayerName.of("Ada Lovelace")).join();
        look("pupil", new Route.Pupil(longest));
        RoundSession begun = shell.services()
                .homework()
                .begin(longest, PlayerName.of("Ada Lovelace"))
                .thenCompose(shell.services().homework()::nextRound)
                .join();
        begun.guess("-999500000");
        look("hand-ins", new Route.HandIns());
        look("hand-in", done(Habit.HALVES.play(Habit.CLASSIC, LONG_NAME)));
        look("hand-in-long", done(Habit.LEANS_LOW.play(longest, LONG_NAME)));
    }

    private static void hand(Markbook markbook, Markbook.Entry entry) {
        List<String> names = List.of("Ada Lovelace", "Bo", "Zo\u00eb", "Kim Li", "Noor", "Mateo Ruiz");
        String lines = IntStream.range(0, 28)
                .mapToObj(seat -> Habit.values()[seat % 6 % 4]
                        .play(
                                entry.assignment(),
                                seat == 2 ? LONG_NAME : names.get(seat % 6) + " " + (char) ('A' + seat / 6))
                        .line())
                .collect(Collectors.joining("\n"));
        markbook.takePasted(entry.assignment(), lines + "2\nHunch [Eve] 23467-89ACD-FHJKM")
                .join();
    }

    private static Route done(HandIn handIn) {
        return new Route.ContinueAssignment(new HomeworkProgress(
                handIn.assignment(),
                handIn.pupil(),
                handIn.rounds().stream()
                        .map(round -> Attempt.of(round, Origin.CODE))
                        .toList()));
    }
}
