package hunch.app.desktop.round;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Flag;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.play.RoundSession;
import hunch.app.text.GuessWords;
import hunch.app.text.Words;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Clue;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Turn;
import hunch.core.input.Reason;
import hunch.core.input.RefusedException;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** A Number or Letter round in play. */
public final class RoundViewModel extends ViewModel {
    /** The host's last word, with the part that is said in colour. */
    public record Headline(String before, String stressed, String after, Mark mark) {}

    private final RoundSession session;
    private final GuessWords game;
    private final ReadOnlyObjectWrapper<Round> round;
    private final Field entry = new Field();
    private final CoachViewModel coach;
    private final BoardViewModel board;

    public RoundViewModel(Stagehand context, RoundSession session, Flag coachShown) {
        super(context);
        this.session = session;
        game = words.about(session.round().rules());
        round = new ReadOnlyObjectWrapper<>(session.round());
        coach = new CoachViewModel(words, round, coachShown);
        board = new BoardViewModel(words, round, coach);
        entry.textProperty().subscribe(this::pointAtTyped);
        if (rules().host() == Host.LIAR) {
            entry.note(words.text("round.doubt"));
        }
    }

    @Override
    public String getTitle() {
        return game.text("game");
    }

    @Override
    public Topic helpTopic() {
        return rules().host() == Host.FAIR ? Topic.of(GuessGame.of(rules())) : Topic.OPPONENTS;
    }

    public ObservableValue<Round> round() {
        return round.getReadOnlyProperty();
    }

    public BoardViewModel board() {
        return board;
    }

    public CoachViewModel getCoach() {
        return coach;
    }

    public Field getEntry() {
        return entry;
    }

    public boolean isOver() {
        return overProperty().getValue();
    }

    public ObservableValue<Boolean> overProperty() {
        return round.map(Round::isOver);
    }

    @Override
    public void shown() {
        if (session.round().isOver()) {
            revealed();
        }
    }

    public String getPrompt() {
        return game.text("round.prompt");
    }

    public String getThinking() {
        return rules().host() == Host.TRICKY ? game.text("round.unchosen", game.range()) : game.thinking();
    }

    public boolean isHintAllowed() {
        return session.allowsHints();
    }

    /** Who the opponent is, and what sort of round this is. */
    public String getTags() {
        Attempt attempt = session.attempt();
        var tags = new ArrayList<>(List.of(words.name("round.opponent", rules().host())));
        if (attempt.series() != null) {
            Match match = attempt.series().match();
            tags.add(words.text("round.gameOf", match.played() + 1, match.games(), match.won()));
            if (rules().host() != Host.TRICKY) {
                tags.add(words.listName(attempt.series().listName()));
            }
        }
        if (attempt.day() != null) {
            tags.add(words.day(attempt.day()));
        } else if (attempt.origin() == Origin.CODE || attempt.origin() == Origin.REPLAY) {
            tags.add(ChallengeCode.of(attempt.round().setup()));
        }
        if (attempt.origin() == Origin.RETRY || attempt.origin() == Origin.REPLAY) {
            tags.add(words.text("round.practice"));
        }
        return String.join(" \u00b7 ", tags);
    }

    public String getGuessesLeft() {
        return guessesLeftProperty().getValue();
    }

    public ObservableValue<String> guessesLeftProperty() {
        return round.map(now -> words.text("round.guessesLeft", now.guessesLeft()));
    }

    public ObservableValue<Headline> headline() {
        return round.map(now -> {
            String[] parts = sentence(now).split("\\*", -1);
            return new Headline(
                    parts[0],
                    parts[1],
                    parts[2],
                    now.lastTurn().map(turn -> Mark.of(turn.clue())).orElse(Mark.OPEN));
        });
    }

    public void guess() {
        play(entry.getText());
    }

    public void pick(int position) {
        play(rules().scale().label(position));
    }

    public void hint() {
        if (!isHintAllowed()) {
            entry.note(words.text("round.noHints"));
        } else if (!session.round().isOver()) {
            session.markHinted();
            entry.note(coach.nextHint());
        }
    }

    /** The view has finished showing the last guess. */
    public void revealed() {
        if (isOpen()) {
            navigator.go(new RoundRoute.Result(session));
        }
    }

    private void play(String typed) {
        if (session.round().isOver()) {
            return;
        }
        if (session.guess(typed) instanceof GuessResult.Rejected rejected) {
            entry.problem(
                    rejected.refusal().reason() == Reason.EMPTY
                            ? game.text("round.empty")
                            : words.problems().of(rejected.refusal()));
            return;
        }
        entry.setText("");
        entry.clear();
        coach.pointAway();
        if (session.round().isOver()) {
            whenDone(session.saved(), saved -> round.set(session.round()));
        } else {
            round.set(session.round());
        }
    }

    private String sentence(Round now) {
        if (now.turns().isEmpty()) {
            return game.text("round.opening");
        }
        Turn last = now.lastTurn().orElseThrow();
        String guess = game.value(last.guess());
        String said = words.text(Words.key("round.clue", rules().scale().kind(), last.clue()), guess);
        // Nothing is left to aim for after the end, and the Liar's word is no ground for advice.
        return now.isOver() || rules().host() == Host.LIAR
                ? said
                : said + " " + game.text(last.clue() == Clue.TOO_LOW ? "round.goUp" : "round.goDown");
    }

    // Typing a value previews it, as pointing at it does.
    private void pointAtTyped(String typed) {

        try {
            coach.pointAt(rules().scale().parse(typed));
        } catch (RefusedException unfinished) {
            coach.pointAway();
        }
    }

    private Rules rules() {
        return session.round().rules();
    }
}
