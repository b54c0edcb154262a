package hunch.app.ui.screen.round;

import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Language;
import hunch.app.model.Origin;
import hunch.app.service.games.RoundSession;
import hunch.app.ui.board.KnownAnswers;
import hunch.core.challenge.Challenge;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The lines on a round's screen that are not the host's own. */
final class RoundText {
    private static final int LONGEST_CODE_IN_TITLE = 20;

    private final Messages messages;
    private final RoundSession session;
    private final Rules rules;
    private final GuessMessages game;

    RoundText(Messages messages, RoundSession session) {
        this.messages = messages;
        this.session = session;
        rules = session.round().rules();
        game = messages.about(rules);
    }

    String title(LocalDate today) {
        Attempt attempt = session.attempt();
        if (attempt.day() != null) {
            return attempt.day().equals(today)
                    ? messages.text("round.today")
                    : messages.text("round.earlier", messages.day(attempt.day()));
        }
        if (attempt.assigned() != null) {
            return messages.text(
                    "round.task",
                    attempt.assigned().index() + 1,
                    attempt.assigned().rounds());
        }
        String code = attempt.origin().isChallenge()
                ? new Challenge.Single(attempt.round().setup()).code()
                : "";
        return code.isEmpty() || code.length() > LONGEST_CODE_IN_TITLE
                ? game.text("game")
                : messages.text("round.coded", game.text("game"), code);
    }

    /** Who the opponent is, and what sort of round this is. */
    String caption() {
        Attempt attempt = session.attempt();
        var parts = new ArrayList<>(List.of(messages.name("round.opponent", rules.host()), game.range()));
        if (attempt.series() != null && !attempt.series().listName().isEmpty() && rules.host() != Host.TRICKY) {
            parts.add(messages.listName(attempt.series().listName()));
        }
        if (attempt.origin() == Origin.RETRY || attempt.origin() == Origin.REPLAY) {
            parts.add(messages.text("round.practice"));
        }
        return String.join(" · ", parts);
    }

    /** The line under the board, until a hint or a refusal takes its place. */
    String remark(Round round, Optional<CoachStrip> strip) {
        if (round.isOver()) {
            return "";
        }
        if (KnownAnswers.of(round).justCaught()) {
            return messages.text("round.caught");
        }
        return strip.flatMap(CoachStrip::remark).orElse(round.turns().size() <= 1 ? firstRemark() : "");
    }

    String refusal(Refusal refusal) {
        if (refusal instanceof Refusal.AlreadyGuessed repeat) {
            return messages.problems().of(new Refusal.AlreadyGuessed(game.text("coach.quoted", repeat.value())));
        }
        if (refusal instanceof Refusal.NotInAlphabet foreign
                && session.attempt().isFreeRoundOf(GuessGame.LETTER)) {
            return otherAlphabet(foreign.text())
                    .orElseGet(() -> messages.problems().of(refusal));
        }
        return refusal instanceof Refusal.Empty
                ? game.text("round.empty")
                : messages.problems().of(refusal);
    }

    // Many alphabets have ä or é, so the player's own comes first, and then the others that Hunch speaks.
    private Optional<String> otherAlphabet(String letter) {
        Language own = messages.language();
        return Stream.concat(Stream.of(own), Language.all().stream())
                .flatMap(spoken ->
                        Stream.of(Alphabet.values()).filter(each -> each.id().equals(spoken.id())))
                .filter(alphabet -> accepts(alphabet, letter))
                .findFirst()
                .map(alphabet -> messages.text(
                        "round.otherAlphabet", letter, alphabet.locale().getDisplayLanguage(own.locale())));
    }

    private static boolean accepts(Alphabet alphabet, String letter) {
        try {
            return Scale.letters(alphabet).parse(letter) >= 0;
        } catch (RefusedException refused) {
            return false;
        }
    }

    private String firstRemark() {
        if (GuessGame.of(rules) == GuessGame.WORD) {
            return messages.text("round.dictionary");
        }
        return rules.host() == Host.LIAR ? game.text("round.doubt") : "";
    }
}
