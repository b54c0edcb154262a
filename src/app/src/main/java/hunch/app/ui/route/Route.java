package hunch.app.ui.route;

import hunch.app.model.Attempt;
import hunch.app.model.DailyKind;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.DetectiveStart;
import hunch.app.model.GuessGame;
import hunch.app.model.Player;
import hunch.app.service.games.RoundSession;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Trail;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.HandIn;
import hunch.core.coach.Grade;
import hunch.core.detective.DetectiveRules;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import hunch.core.together.Contest;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place in the app, with its arguments. {@code Pages} has the page of each. */
public sealed interface Route {
    // Home and the header

    record Home() implements Route {}

    record Menu() implements Route {}

    record Settings() implements Route {}

    record About() implements Route {}

    record Help(HelpTopic topic) implements Route {}

    record Waiting() implements Route {}

    // Dailies and codes

    /** The result of a daily that is finished, or else the daily itself. */
    record OpenDaily(DailyKind kind, LocalDate day) implements Route {}

    /** Plays a daily, again if need be. It introduces the Liar first, if the player needs that. */
    record Daily(DailyKind kind, LocalDate day) implements Route {}

    /** The daily against the Liar, with no introduction. */
    record DailyRound(LocalDate day) implements Route {}

    record Calendar() implements Route {}

    record EnterCode() implements Route {}

    record PlayCode(Challenge challenge) implements Route {}

    // Rounds

    /** The latest round of the game that waits, or else a new one. */
    record Continue(GuessGame game) implements Route {}

    record NewRound(Rules rules) implements Route {}

    /** A new round under the rules that the player last chose. */
    record NewGame(GuessGame game) implements Route {}

    record Reopen(Attempt attempt) implements Route {}

    record PlayRound(RoundSession session) implements Route {}

    record RoundResult(RoundSession session) implements Route {}

    record MatchResult(Attempt last) implements Route {}

    record ChangeRules(GuessGame game) implements Route {}

    /** The rules of whichever game a dropped file is a list for. */
    record OpenList(Path file) implements Route {}

    record ChangeList(GuessGame game, Path file) implements Route {}

    // The coach

    /** {@code whose} names a round of a hand-in, and is empty for any other. */
    record Review(RoundSession session, String whose, boolean forTeacher) implements Route {
        public Review(RoundSession session, String whose) {
            this(session, whose, false);
        }
    }

    record Stats(StatsPosition place) implements Route {}

    // Lotto and the lab

    record Lotto(Lottery lottery) implements Route {}

    record LottoResult(Draw draw) implements Route {}

    record LottoRules(Lottery lottery) implements Route {}

    /** {@code named} decides between two presets that share the ticket's rules. */
    record Lab(Ticket ticket, @Nullable Preset named) implements Route {}

    record LabRules(Lottery lottery) implements Route {}

    // Detective

    /** The game that waits, or else a new one like the player's last. */
    record Detective() implements Route {}

    record ChooseDetective() implements Route {}

    record NewDetective(DetectiveRules rules) implements Route {}

    record PlayDetective(DetectiveStart start) implements Route {}

    record DetectiveEnd(DetectiveAttempt attempt, List<Grade> grades, boolean justNow) implements Route {}

    record DetectiveReview(DetectiveStart start) implements Route {}

    // Learn

    record Learn() implements Route {}

    record LearnStep(Lesson lesson) implements Route {}

    /** The step that is next on a trail, or its ending. */
    static Route nextOn(Trail trail) {
        return toStep(trail.next());
    }

    /** With no step left, the trail's ending. */
    static Route toStep(Optional<Lesson> step) {
        return step.<Route>map(LearnStep::new).orElseGet(TrailEnd::new);
    }

    record Puzzles() implements Route {}

    record TrailEnd() implements Route {}

    /** Another route, after meeting the Liar if the player has not yet. */
    record LiarIntro(Route then) implements Route {}

    record MeetTheLiar(Route then) implements Route {}

    // Playing together
    record Together() implements Route {}

    /** {@code names} are as they were typed, and may be empty. */
    record TogetherSetup(TogetherMode mode, List<String> names) implements Route {}

    record ContestRound(Contest contest) implements Route {}

    record ContestResult(Contest contest) implements Route {}

    record SharedDraw(List<String> names) implements Route {}

    record SetSecret() implements Route {}

    record Yours(Scale.Numbers range, boolean lie) implements Route {}

    record Search(Scale.Numbers range, boolean lie) implements Route {}

    // Players

    record Players(String news) implements Route {
        public Players() {
            this("");
        }
    }

    record ImportPlayer(Path file) implements Route {}

    record EditPlayer(@Nullable Player player) implements Route {}

    // School

    /** The teacher's classes, behind the PIN if there is one. */
    record Teacher() implements Route {}

    record ChangePin() implements Route {}

    record Classes() implements Route {}

    /** With no id, a new class. */
    record NameClass(@Nullable String classId) implements Route {}

    record ClassRegister(String classId) implements Route {}

    record EditPupil(String classId, String pupilId) implements Route {}

    /** With no id, the assignments that are under no class. The cursor starts in this row and column. */
    record ClassMarkbook(@Nullable String classId, int row, int column) implements Route {
        /** At the top of the latest assignment. */
        public ClassMarkbook(@Nullable String classId) {
            this(classId, 0, Integer.MAX_VALUE);
        }
    }

    record AssignmentMarks(String assignmentId) implements Route {}

    record PupilMarks(String assignmentId, String pupilId) implements Route {}

    record TeacherInbox() implements Route {}

    record NewAssignment(@Nullable String classId) implements Route {}

    record AddAssignment() implements Route {}

    record EditAssignment(String assignmentId) implements Route {}

    record ShowCode(Assignment assignment) implements Route {}

    record SavePage(Assignment assignment) implements Route {}

    /** Plays the assignment that a web page holds. */
    record OpenPage(Path file) implements Route {}

    /** Only a page gives a title and instructions. */
    record BeginAssignment(Assignment assignment, String title, String instructions) implements Route {
        public BeginAssignment(Assignment assignment) {
            this(assignment, "", "");
        }
    }

    /** The current player's next round of it or, after the last, their line. */
    record ContinueAssignment(String assignmentId) implements Route {}

    record HandInLine(HandIn handIn) implements Route {}

    record HandIns() implements Route {}
}
