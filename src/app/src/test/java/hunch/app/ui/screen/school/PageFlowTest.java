package hunch.app.ui.screen.school;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.AssignmentPage;
import hunch.app.model.GuessGame;
import hunch.app.service.school.PageFile;
import hunch.app.service.school.School;
import hunch.app.service.school.documents.DocumentException;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.challenge.CodeViewModel;
import hunch.app.ui.screen.round.RoundViewModel;
import hunch.app.ui.screen.word.WordBoardViewModel;
import hunch.core.challenge.HandIn;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Round;
import hunch.core.guess.WordList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageFlowTest {
    private static final String GREEK =
            "\u03b3\u03ac\u03c4\u03b1\n\u03bc\u03ae\u03bb\u03bf\n\u03bd\u03b5\u03c1\u03cc\n\u03c3\u03c0\u03af\u03c4\u03b9\n\u03c8\u03c9\u03bc\u03af\n\u03ae\u03bb\u03b9\u03bf\u03c2";

    @TempDir
    Path folder;

    private HeadlessApp app;
    private Path page;

    @BeforeEach
    void launch() {
        app = new HeadlessApp(folder.resolve("teacher"));
        page = folder.resolve("week.html");
    }

    @Test
    void anOwnListGoesFromTheDraftToAPageAndKeepsItsInstructions() throws Exception {
        AssignmentPage saved = saveGreekPage();

        assertThat(saved.title()).isEqualTo("Week 3");
        assertThat(saved.instructions()).isEqualTo("By Friday\n<b>Spell!</b>");
        assertThat(saved.assignment().ownList()).contains(WordList.parse(GREEK, Alphabet.EL));
        assertThat(app.screen(SavePageViewModel.class).getSaved()).contains("week.html");
        assertThat(settled(app.services.words().current())).isEmpty();

        launch();
        AssignmentMarksViewModel column =
                app.go(new Route.AssignmentMarks(saved.assignment().id())).screen(AssignmentMarksViewModel.class);
        assertThat(column.isCoded()).isFalse();
        column.savePage();
        assertThat(app.screen(SavePageViewModel.class).getInstructions().getText())
                .isEqualTo(saved.instructions());
    }

    @Test
    void aListThatCannotBeAssignedStopsOnlyWord() throws IOException {
        DraftViewModel draft = app.go(new Route.NewAssignment(null)).screen(DraftViewModel.class);
        String tooMany = IntStream.range(0, 201)
                .mapToObj(at -> "w" + (char) ('a' + at / 26) + (char) ('a' + at % 26))
                .collect(Collectors.joining("\n"));
        drop(Fixtures.file(folder, "long.txt", tooMany));

        assertThat(draft.isValid()).isFalse();
        assertThat(draft.getWordList().getNote().getLine().getText()).contains("200");
        draft.getGame().setValue(GuessGame.NUMBER);
        assertThat(draft.isValid()).isTrue();
    }

    @Test
    void aDroppedPagePlaysWithItsWordsShuffledAndNoCodeInSight() throws Exception {
        AssignmentPage saved = saveGreekPage();
        HandIn planned = Habit.HALVES.play(saved.assignment(), "Ana");
        app = new HeadlessApp(folder.resolve("pupil"));
        drop(page);
        BeginAssignmentViewModel begin = app.screen(BeginAssignmentViewModel.class);
        assertThat(List.of(begin.getTitle(), begin.getInstructions()))
                .containsExactly(saved.title(), saved.instructions());
        begin.getName().setText("Ana");
        begin.start();

        WordBoardViewModel board = app.screen(RoundViewModel.class).getWordBoard();
        List<String> shuffled = saved.assignment().shuffledWords(planned.pupil());
        assertThat(board.getShuffled().split(" +")).containsExactlyElementsOf(shuffled);
        assertThat(board.getListed()).isEmpty();
        assertThat(board.isSpelling()).isFalse();

        for (Round round : planned.rounds()) {
            round.turns().forEach(turn -> app.session().guess(turn.guess()));
            app.go(new Route.ContinueAssignment(saved.assignment().id()));
        }
        app = new HeadlessApp(folder.resolve("pupil"));
        HomeworkCard card = app.go(new Route.HandIns())
                .screen(HandInsViewModel.class)
                .getCards()
                .get(0);
        assertThat(card.getDetail()).startsWith(String.join(", ", shuffled.subList(0, 3)));
        card.open();
        assertThat(app.screen(HandInViewModel.class).getLine()).isEqualTo(planned.line());
    }

    @Test
    void aBadPageSaysWhy() throws IOException {
        drop(Fixtures.file(folder, "login.html", "<p>Sign in"));

        assertThat(app.front(CodeViewModel.class).getEntry().getLine().getText())
                .isEqualTo("login.html: It is not an assignment's page as Hunch saves it.");
    }

    @Test
    void aPageDroppedOnAMarkbookJoinsThatClassAndItsWaitingLinesAreMarked() throws Exception {
        AssignmentPage saved = saveGreekPage();
        app = new HeadlessApp(folder.resolve("colleague"));
        String classId = settled(app.services.classes(Runnable::run).create("5B"));
        MarkbookViewModel markbook = app.go(new Route.ClassMarkbook(classId)).screen(MarkbookViewModel.class);
        app.platform.clipboard = Habit.HALVES.play(saved.assignment(), "Ana").line();
        markbook.paste();
        app.settle();
        drop(page);
        drop(page);

        assertThat(markbook.getGrid().columns())
                .extracting(MarkbookGrid.Column::title)
                .containsExactly("Week 3");
        assertThat(markbook.getIntake().getFeedback().getLine().getText()).startsWith("Brought in Week 3.");
        School school = settled(app.services.school().load());
        assertThat(school.problems()).isEmpty();
        assertThat(school.markbook(classId).handedIn(0)).isOne();
        assertThat(school.assignment(saved.assignment().id()).orElseThrow().takesLocalWork())
                .isFalse();
    }

    @Test
    void aPageIsAddedInPlaceOfACode() throws Exception {
        saveGreekPage();
        app = new HeadlessApp(folder.resolve("colleague"));
        app.platform.chosenFile = page;
        app.go(new Route.AddAssignment()).front(AddAssignmentViewModel.class).choosePage();
        app.settle();

        assertThat(app.screen(MarkbookViewModel.class).getGrid().columns())
                .extracting(MarkbookGrid.Column::title)
                .containsExactly("Week 3");
    }

    private <T> T settled(CompletableFuture<T> work) {
        app.settle();
        return work.getNow(null);
    }

    private void drop(Path file) {
        app.shell.frame().drop(List.of(file));
        app.settle();
    }

    private AssignmentPage saveGreekPage() throws DocumentException {
        DraftViewModel draft = app.go(new Route.NewAssignment(null)).screen(DraftViewModel.class);
        draft.getName().setText("Week 3");
        draft.getGame().setValue(GuessGame.WORD);
        app.platform.clipboard = GREEK;
        draft.getWordList().paste();
        app.settle();
        assertThat(draft.isValid()).isFalse();
        draft.getWordList().getAlphabet().setValue(Alphabet.EL);
        app.settle();
        assertThat(draft.getAction()).isEqualTo("Make the page");
        draft.make();
        SavePageViewModel saving = app.screen(SavePageViewModel.class);
        saving.getInstructions().setText("By Friday\n<b>Spell!</b>");
        app.platform.chosenFile = page;
        saving.save();
        app.settle();
        return PageFile.read(page);
    }
}
