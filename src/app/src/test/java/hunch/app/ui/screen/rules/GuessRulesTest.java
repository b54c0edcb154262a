package hunch.app.ui.screen.rules;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Language;
import hunch.app.model.LetterSource;
import hunch.app.model.Setting;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.WordScale;
import hunch.core.input.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GuessRulesTest {
    @TempDir
    Path folder;

    private HeadlessApp app;

    private GuessRulesViewModel launchAt(Route route) {
        app = new HeadlessApp(folder).go(route);
        return app.front(GuessRulesViewModel.class);
    }

    private GuessRulesViewModel sheet(GuessGame game) {
        return launchAt(new Route.ChangeRules(game));
    }

    private GuessRulesViewModel drop(String name, String text) {
        return launchAt(new Route.OpenList(Fixtures.file(folder, name, text)));
    }

    private Optional<LetterSource> ownLetters() {
        CompletableFuture<Optional<LetterSource>> own = app.services.letters().own();
        app.settle();
        return own.join();
    }

    private static String said(Field field) {
        return field.getLine().getText();
    }

    @Test
    void guessesFollowTheRangeUntilThePlayerSetsThem() {
        GuessForm form = sheet(GuessGame.NUMBER).getForm();
        assertThat(said(form.getFeedback())).isEqualTo("Perfect play always wins, in 3.70 guesses on average.");
        form.getTo().setText("100");
        assertThat(form.getGuesses().getText()).isEqualTo("7");
        form.getHost().setValue(Host.LIAR);
        assertThat(form.getGuesses().getText()).isEqualTo("10");
        form.getGuesses().setText("5");
        form.getHost().setValue(Host.FAIR);
        assertThat(said(form.getFeedback()))
                .isEqualTo("Perfect play does not always win: its chance is 31%. A sure win takes 7 guesses.");
    }

    @Test
    void impossibleRulesAreExplainedAndCannotBePlayed() {
        GuessRulesViewModel sheet = sheet(GuessGame.NUMBER);
        sheet.getForm().getTo().setText("ten");
        assertThat(said(sheet.getForm().getFeedback())).isEqualTo("To: \"ten\" is not a whole number.");
        sheet.getForm().getTo().setText("0");
        assertThat(said(sheet.getForm().getFeedback())).startsWith("The range runs backwards");
        sheet.play();
        assertThat(app.showing()).isEqualTo("guess-rules");
    }

    @Test
    void rulesAreRememberedWithAWayBackToClassic() {
        GuessRulesViewModel sheet = sheet(GuessGame.NUMBER);
        sheet.getForm().getPresets().get(3).press();
        sheet.play();
        app.settle();
        GuessForm form = sheet(GuessGame.NUMBER).getForm();
        assertThat(form.rules().getValue()).hasValue(Fixtures.numbers(1, 1_000_000, 20, Host.FAIR));
        form.getPresets().get(1).press();
        assertThat(form.rules().getValue()).hasValue(Fixtures.NUMBER);
    }

    @Test
    void rulesFromTheCommandLineAreNotRemembered() {
        var given = new HeadlessApp(folder, "number", "--to", "50");
        given.session().guess("25");
        given.settle();
        assertThat(sheet(GuessGame.NUMBER).getForm().rules().getValue()).hasValue(Fixtures.NUMBER);
    }

    @Test
    void aCodeIsMadeWithoutPlayingAndGoesWhenTheRulesChange() {
        GuessRulesViewModel sheet = sheet(GuessGame.NUMBER);
        sheet.getForm().getTo().setText("31");
        sheet.getForm().getHost().setValue(Host.TRICKY);
        sheet.makeCode();
        assertThat(((Challenge.Single) ChallengeCode.find(app.platform.clipboard))
                        .setup()
                        .rules())
                .isEqualTo(Fixtures.numbers(1, 31, 5, Host.TRICKY));
        assertThat(sheet.getCode()).isEqualTo(app.platform.clipboard);
        sheet.getForm().getTo().setText("32");
        assertThat(sheet.getCode()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(GuessGame.class)
    void playAfterMakingACodePlaysThatCode(GuessGame game) {
        GuessRulesViewModel sheet = sheet(game);
        sheet.makeCode();
        sheet.play();
        assertThat(new Challenge.Single(app.session().round().setup()).code()).isEqualTo(app.platform.clipboard);
    }

    @Test
    void aLongerAlphabetGetsTheGuessesThatItNeedsAndIsRemembered() {
        GuessRulesViewModel sheet = sheet(GuessGame.LETTER);
        sheet.getForm().getAlphabet().setValue(Alphabet.RU);
        app.services.preferences().set(Setting.MATCH_GAMES, 8);
        assertThat(sheet.getLetterList().getState().getName()).isEqualTo("Letters drawn at random");
        sheet.play();
        var russian = new Rules(Scale.letters(Alphabet.RU), 6, Host.FAIR);
        assertThat(app.session().round().rules()).isEqualTo(russian);
        assertThat(app.session().attempt().series().match().games()).isEqualTo(8);
        assertThat(sheet(GuessGame.LETTER).getForm().rules().getValue()).hasValue(russian);
    }

    @Test
    void aShortLetterListLimitsTheMatchAndIsRememberedWithItsPlace() {
        GuessRulesViewModel sheet = drop("class.txt", "Our new letters\nd,B");
        LetterListChooser list = sheet.getLetterList();
        assertThat(said(list.getNote())).contains("only 2 letters", "as a title or not playable: \"Our new letters\".");
        app.services.preferences().set(Setting.MATCH_GAMES, 8);
        sheet.play();
        assertThat(app.session().attempt().series().match().secrets()).containsExactly(3, 1);
        app.session().guess("a");
        app.settle();
        sheet = sheet(GuessGame.LETTER);
        assertThat(sheet.getLetterList().getState().getName()).isEqualTo("List: class.txt");
        sheet.play();
        assertThat(app.session().attempt().series().match().secrets()).containsExactly(1, 3);
    }

    @Test
    void aBadListCannotBePlayedAndTheListInUseStays() {
        drop("good.txt", "d").play();
        app.settle();
        GuessRulesViewModel sheet = sheet(GuessGame.LETTER);
        app.platform.chosenFile = Fixtures.file(folder, "bad.txt", "d\n7");
        sheet.getLetterList().choose();
        app.settle();
        assertThat(said(sheet.getLetterList().getNote())).contains("Line 2 has \"7\"");
        assertThat(sheet.isPlayable()).isFalse();
        sheet.play();
        assertThat(ownLetters()).map(LetterSource::name).contains("good.txt");
        sheet.getLetterList().removeOwnList();
        sheet.play();
        assertThat(ownLetters()).isEmpty();
    }

    @Test
    void aSeedStartsFromTheTopAndLeavesTheKeptPositionAlone() {
        var unseeded = new HeadlessApp(folder, "letter");
        List<Integer> first = unseeded.session().attempt().series().match().secrets();
        unseeded.session().guess("a");
        unseeded.settle();
        assertThat(new HeadlessApp(folder, "letter", "--seed", "1")
                        .session()
                        .attempt()
                        .series()
                        .match()
                        .secrets())
                .isEqualTo(first);
        LetterListChooser list = sheet(GuessGame.LETTER).getLetterList();
        assertThat(said(list.getNote())).startsWith("Next up: letter 2 of");
        list.restart();
        app.settle();
        assertThat(said(list.getNote())).startsWith("Next up: letter 1 of");
    }

    @Test
    void anAlphabetIsNamedInThePlayersLanguageIfThatSpellsTheList() {
        var fitting = new Refusal.ListAlphabet(1, "pingüino", List.of("de", "es"));

        assertThat(Messages.in(new Language("es"), Locale.US).problems().of(fitting))
                .endsWith("español (es).");
        assertThat(new Messages(Locale.US).problems().of(fitting)).endsWith("German alphabet (de).");
    }

    @Test
    void aWordListIsReadAgainInTheAlphabetThatItsMessageNames() {
        GuessRulesViewModel sheet = drop("semana.txt", "sol\nniño\nárbol\nmar");
        assertThat(said(sheet.getWordList().getNote())).contains("Line 2 has \"niño\"", "Spanish");
        assertThat(sheet.isPlayable()).isFalse();
        sheet.getWordList().getAlphabet().setValue(Alphabet.ES);
        app.settle();
        assertThat(said(sheet.getWordList().getNote())).isEqualTo("4 words: árbol, mar, niño and 1 more.");
        assertThat(sheet.getForm().getGuesses().getText()).isEqualTo("6");
        sheet.makeCode();
        assertThat(sheet.getForm().getFeedback().getLine().isProblem()).isTrue();
        assertThat(app.platform.clipboard).isEmpty();
    }

    @Test
    void aWordListAndItsWaitingRoundOutliveTheFile() throws IOException {
        drop("week5.txt", "pear; fig; lime").play();
        Rules rules = app.session().round().rules();
        app.session().guess("apple");
        app.settle();
        Files.delete(folder.resolve("week5.txt"));
        GuessRulesViewModel sheet = sheet(GuessGame.WORD);
        assertThat(sheet.getWordList().getState().getName()).isEqualTo("List: week5.txt");
        assertThat(sheet.getForm().rules().getValue()).hasValue(rules);
        CompletableFuture<List<Attempt>> waiting = app.services.games().waiting();
        app.settle();
        assertThat(waiting.join())
                .singleElement()
                .extracting(attempt -> attempt.round().rules())
                .isEqualTo(rules);
        sheet.getForm().getPresets().get(0).press();
        assertThat(sheet.getForm().rules().getValue()).hasValue(GuessGame.WORD.classic());
        assertThat(sheet.getWordList().getState().isOwn()).isFalse();
    }

    @Test
    void theGuessesOfAListFromTheCommandLineAreNotGivenToTheDictionary() {
        app = new HeadlessApp(
                folder,
                "word",
                "--words",
                Fixtures.file(folder, "week.txt", "pear fig").toString());
        app.services
                .preferences()
                .set(
                        GuessGame.WORD.rules(),
                        GuessGame.WORD.against(app.session().round().rules(), Host.TRICKY));
        app.settle();

        assertThat(sheet(GuessGame.WORD).getForm().rules().getValue())
                .hasValue(new Rules(WordScale.BUILT_IN, 20, Host.TRICKY));
    }

    @Test
    void aBiggerBoardDoesNotSendTrickyAway() {
        GuessForm form = sheet(GuessGame.NUMBER).getForm();
        form.getHost().setValue(Host.TRICKY);
        form.getPresets().get(3).press();
        assertThat(form.rules().getValue()).hasValue(Fixtures.numbers(1, 1_000_000, 20, Host.TRICKY));
        assertThat(form.getPresets()).extracting(ButtonItem::state).containsExactly(false, false, false, true);
        form.getPresets().get(1).press();
        assertThat(form.rules().getValue()).hasValue(Fixtures.NUMBER);
    }

    @Test
    void aDroppedFileThatIsNoTextLeavesTheRulesPlayable() {
        GuessRulesViewModel sheet = drop("list.rtf", "{\\rtf1 pear}");
        assertThat(said(sheet.getWordList().getNote())).startsWith("The file list.rtf is not plain text");
        assertThat(sheet.getForm().rules().getValue()).hasValue(GuessGame.WORD.classic());
    }
}
