package hunch.app.ui;

import hunch.app.model.GuessGame;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.rules.GuessRulesViewModel;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class WordLookTest extends LookTestBase {
    private static final String SPELLINGS =
            "accommodate, because, believe, bicycle, breath, build, busy, calendar, caught, centre, "
                    + "century, certain, circle, complete, consider, continue, decide, describe, different, don't, early, earth, eighth, enough, exercise, favourite";

    private GuessRulesViewModel sheet() {
        return model(GuessRulesViewModel.class);
    }

    private RoundSession played(Scale scale, String secret, String... guesses) {
        var setup = new Setup(new Rules(scale, 20, Host.FAIR), scale.parse(secret), 0);
        return shell.services()
                .games()
                .practice(
                        Round.replay(setup, Stream.of(guesses).map(scale::parse).toList()));
    }

    @Override
    protected void visit() {
        look("number-rules", new Route.ChangeRules(GuessGame.NUMBER));
        look("number-rules-widest", () -> {
            sheet().getForm().getFrom().setText("-1,000,000,000");
            sheet().getForm().getTo().setText("-999,999,901");
            sheet().getForm().getHost().setValue(Host.LIAR);
            sheet().makeCode();
        });
        look("letter-rules", new Route.ChangeRules(GuessGame.LETTER));
        look(
                "letter-rules-own",
                new Route.OpenList(Fixtures.file(
                        folder, "Year 2, letters for week 11.txt", "The letters of this week and the next\nd b")));
        look("word-rules", new Route.ChangeRules(GuessGame.WORD));
        look(
                "word-rules-skipped",
                new Route.OpenList(Fixtures.file(
                        folder,
                        "Week 5.csv",
                        "#html:false\nSpellings for the fifth week\nword\n" + SPELLINGS
                                + "\ntide pool, New York, ice cream, r2d2, -ing, Mr Fox, high school")));
        look("word-rules-refused", new Route.OpenList(Fixtures.file(folder, "semana 3.txt", "sol\nniño")));
        look("word-start", new Route.PlayRound(played(WordScale.BUILT_IN, "pear")));
        look(
                "word-near",
                new Route.PlayRound(played(
                        WordScale.BUILT_IN, "pear", "lamp", "sun", "orange", "queen", "peaches", "personalisations")));
        look(
                "word-own",
                new Route.PlayRound(
                        played(WordScale.of(WordList.parse(SPELLINGS, Alphabet.EN)), "circle", "busy", "decide")));
        String many = IntStream.range(0, 26)
                .mapToObj(Alphabet.EN::letter)
                .map(letter -> letter + "ong".repeat(14) + "," + letter + "at")
                .collect(Collectors.joining(","));
        look(
                "word-long-list",
                new Route.PlayRound(
                        played(WordScale.of(WordList.parse(many, Alphabet.EN)), "sat", "b" + "ong".repeat(14))));
        look(
                "word-short-list",
                new Route.PlayRound(
                        played(WordScale.of(WordList.parse("кот ёж жук еда дом яблоко", Alphabet.RU)), "кот", "еда")));
        look("word-won", new Route.PlayRound(played(WordScale.BUILT_IN, "pear", "lamp", "sun", "pear")));
    }
}
