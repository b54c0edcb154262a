package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.messages.ResultMessages;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.coach.Mistake;
import hunch.core.coach.Prospect;
import hunch.core.coach.Review;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Review's first page: skill and luck, the player's path beside the coach's, and what was left after a loss. */
public final class RoundSummary implements ReviewPage {
    private final Messages messages;
    private final Review review;
    private final Round round;
    private final Optional<Round> coachRound;
    private final CoachReasons reasons;
    private final ObjectProperty<SkillMarks> skillMarks = new SimpleObjectProperty<>();

    RoundSummary(Messages messages, Review review) {
        this.messages = messages;
        this.review = review;
        round = review.round();
        coachRound = round.rules().host() == Host.FAIR ? Optional.of(Coach.play(round.setup())) : Optional.empty();
        reasons = new CoachReasons(messages, round);
        showRandomSkill(OptionalInt.empty());
    }

    @Override
    public String template() {
        return "review/review-round";
    }

    public String getName() {
        return messages.text("summary.name");
    }

    public String getTitle() {
        if (coachRound.isEmpty()) {
            return getName();
        }
        int mine = coachRound.get().turns().size();
        int yours = round.turns().size();
        if (!isWon(coachRound.get())) {
            return isWon(round) ? messages.text("summary.onlyYou", yours) : messages.text("summary.neither");
        }
        if (!isWon(round)) {
            return messages.text("summary.onlyCoach", mine);
        }
        return mine == yours
                ? messages.text("summary.level", mine)
                : messages.text(yours < mine ? "summary.youFaster" : "summary.coachFaster", mine, yours);
    }

    public String getPlayer() {
        return messages.text("summary.you");
    }

    public List<GuessPath.Link> getYourPath() {
        return path(round);
    }

    public boolean isCoachShown() {
        return coachRound.isPresent();
    }

    public List<GuessPath.Link> getCoachPath() {
        return coachRound.map(this::path).orElse(List.of());
    }

    /** After a loss, what the answers had not ruled out. */
    public String getStillPossible() {
        return isWon(round) ? "" : messages.text("summary.stillPossible", reasons.possible());
    }

    /** Where a sure win was lost, or that there was none, and the host's confession. */
    public String getRemarks() {
        var sentences = new ArrayList<String>();
        Prospect rules = Coach.prospect(round.rules());
        if (!rules.isSure()) {
            sentences.add(messages.text(
                    "summary.noSureWin", messages.text("common.guesses", rules.needed()), rules.guesses()));
        }
        if (!isWon(round)) {
            review.slip()
                    .ifPresent(turn -> sentences.add(messages.text(
                            rules.isSure() ? "summary.slip" : "summary.laterSlip",
                            turn + 1,
                            reasons.quoted(round.turns().get(turn).guess()))));
        }
        if (round.rules().host() == Host.LIAR) {
            sentences.add(round.lie().stream()
                    .mapToObj(turn -> messages.text(
                            "summary.lie",
                            reasons.quoted(round.turns().get(turn).guess())))
                    .findFirst()
                    .orElseGet(() -> messages.text("guess.noLie")));
        }
        return String.join(" ", sentences);
    }

    public String getSkill() {
        return review.skill().stream()
                .mapToObj(messages::number)
                .findFirst()
                .orElseGet(() -> messages.text("stats.none"));
    }

    public SkillMarks getSkillMarks() {
        return skillMarks.get();
    }

    public ObservableValue<SkillMarks> skillMarksProperty() {
        return skillMarks;
    }

    public String getSkillNote() {
        if (review.skill().isEmpty()) {
            return messages.text("summary.noSkill");
        }
        boolean fullMarksOnly =
                review.skill().getAsInt() == 100 && !review.grades().stream().allMatch(Grade.BEST::equals);
        return messages.text(fullMarksOnly ? "summary.aimOnly" : "summary.skillNote");
    }

    public boolean isLuckShown() {
        return review.luck().isPresent();
    }

    public String getLuck() {
        return review.luck().stream()
                .mapToObj(luck -> ResultMessages.luck(messages, luck))
                .findFirst()
                .orElse("");
    }

    @Override
    public String spoken() {
        return getName();
    }

    @Override
    public int retryTurn() {
        return review.turningPoint();
    }

    @Override
    public Optional<Mistake> mistake() {
        return review.mistake();
    }

    void showRandomSkill(OptionalInt random) {
        String label = random.stream()
                .mapToObj(skill -> messages.text("summary.random", skill))
                .findFirst()
                .orElse("");
        skillMarks.set(new SkillMarks(review.skill().orElse(0), random.orElse(0), label));
    }

    private List<GuessPath.Link> path(Round played) {
        GuessMessages game = messages.about(round.rules());
        return played.turns().stream()
                .map(turn -> new GuessPath.Link(game.value(turn.guess()), turn.clue(), reasons.answer(turn.clue())))
                .toList();
    }

    private static boolean isWon(Round played) {
        return played.status() == Round.Status.WON;
    }
}
