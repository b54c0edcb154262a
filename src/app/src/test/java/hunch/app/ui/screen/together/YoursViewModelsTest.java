package hunch.app.ui.screen.together;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.HeadlessApp;
import hunch.app.ui.board.TileState;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.route.Route;
import hunch.core.guess.Scale;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YoursViewModelsTest {
    @TempDir
    Path folder;

    private HeadlessApp app;

    @BeforeEach
    void open() {
        app = new HeadlessApp(folder);
    }

    @AfterEach
    void close() {
        CompletableFuture<Void> closed = app.services.close();
        app.settle();
        closed.join();
    }

    private YoursViewModel choices(int to, boolean lie) {
        return app.go(new Route.Yours(new Scale.Numbers(1, to), lie)).screen(YoursViewModel.class);
    }

    private SearchViewModel search(int to, boolean lie) {
        choices(to, lie).start();
        return app.screen(SearchViewModel.class);
    }

    @Test
    void thePromiseFollowsTheRangeAndTheLie() {
        YoursViewModel yours = choices(20, false);
        assertThat(yours.getOffer().speech()).isEqualTo("I will find it in at most 5 guesses.");
        yours.getLie().toggle();
        yours.getTo().setText(" 43");
        assertThat(yours.getOffer().heading()).isEqualTo("Think of a number from 1 to 43.");
        assertThat(yours.getOffer().speech()).endsWith("8 guesses.");
    }

    @Test
    void theLieAndAWideRangeGiveWayToEachOther() {
        YoursViewModel yours = choices(1000, false);
        yours.getLie().toggle();
        assertThat(yours.getPresets()).extracting(ButtonItem::state).containsExactly(false, true, false, false);
        yours.getPresets().get(3).press();
        assertThat(yours.getLie().isOn()).isFalse();
        assertThat(yours.getOffer().speech()).endsWith("20 guesses.");
    }

    @Test
    void inTheWindowTheLieIsAllowedUpToAHundredNumbersUnlessItIsSwitchedOff() {
        YoursViewModel yours = new HeadlessApp(folder, "yours").screen(YoursViewModel.class);
        assertThat(yours.getLie().isOn()).isTrue();
        yours.getTo().setText("101");
        assertThat(yours.getLie().isOn()).isFalse();
        assertThat(yours.getOffer().isPossible()).isTrue();
        yours.getTo().setText("100");
        assertThat(yours.getLie().isOn()).isTrue();
        yours.getLie().toggle();
        yours.getPresets().get(0).press();
        assertThat(yours.getLie().isOn()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"'',lowest number and the highest", "ten,ten", "0,0"})
    void aRangeThatCannotBeSearchedIsExplainedAndDoesNotStart(String highest, String cause) {
        YoursViewModel yours = choices(20, true);
        yours.getTo().setText(highest);
        yours.start();
        assertThat(yours.getOffer().speech()).contains(cause);
        assertThat(app.showing()).isEqualTo("yours");
    }

    @Test
    void theLieIsNoticedAndThenNamed() {
        SearchViewModel search = search(3, true);
        search.higher();
        search.lower();
        assertThat(search.getState().getSpeech()).startsWith("Aha!");
        search.yes();
        assertThat(search.getState().getSpeech())
                .isEqualTo("Found it in 3 guesses. Answer 2 was the lie. 3 is not lower than 1!");
        assertThat(search.getState().getClaims())
                .extracting(ButtonItem::state)
                .containsExactly(SearchState.ClaimState.PLAIN, SearchState.ClaimState.LIE);
        assertThat(search.getState().getBoard().tileState(0)).isEqualTo(TileState.LIE);
    }

    @Test
    void anyAnswerCanBeTakenBackAndNoneIsTakenAfterTheEnd() {
        SearchViewModel search = search(20, false);
        search.takeBack();
        search.higher();
        search.yes();
        search.lower();
        assertThat(search.getState().isFound()).isTrue();
        search.takeBack();
        assertThat(search.getState().getHeading()).isEqualTo("Is it 15?");
        assertThat(search.getState().getSpeech()).isEqualTo("I have ruled out 10, and 10 are left.");
    }

    @Test
    void answersThatClashAreShownAndCanBeTakenBack() {
        SearchViewModel search = search(7, false);
        search.higher();
        search.lower();
        search.lower();
        List<ButtonItem> clash = search.getState().getClaims();
        assertThat(clash).extracting(ButtonItem::label).containsExactly("1. higher than 4", "3. lower than 5");
        clash.get(0).press();
        assertThat(search.getState().getHeading()).isEqualTo("Is it 4?");
    }

    @ParameterizedTest
    @CsvSource({"1,false", "2,true", "20,true", "100,true", "101,false", "1000000,false"})
    void whateverIsAnsweredHasWords(int to, boolean lie) {
        SearchViewModel search = search(to, lie);
        var random = new SplittableRandom(to);
        for (int answer = 0; answer < 200; answer++) {
            List<Runnable> verbs = search.getState().isAsking()
                    ? List.of(search::higher, search::lower)
                    : List.of(search::again, search::takeBack);
            verbs.get(random.nextInt(2)).run();
            assertThat(search.getState().getSpeech()).isNotBlank().doesNotContain("{");
            assertThat(search.getState().getBoard().answers().turns())
                    .isEqualTo(search.getState().seeker().turns());
        }
    }
}
