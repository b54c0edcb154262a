package hunch.app.ui.screen.stats;

import hunch.app.messages.Messages;
import hunch.app.service.learn.Lesson;
import hunch.app.service.stats.Statistics;
import hunch.app.service.stats.Trend;
import hunch.app.ui.mvvm.Templated;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The medals won against each opponent, whether skill is rising, and the commonest mistake. */
public final class MedalsTab implements Templated {
    private final Messages messages;
    private final Navigator navigator;
    private final Optional<Statistics.Habit> habit;
    private final int detectiveMedals;
    private final List<OpponentCard> opponents = new ArrayList<>();

    MedalsTab(Messages messages, Navigator navigator, Statistics.Overview progress, RandomSkill random) {
        this.messages = messages;
        this.navigator = navigator;
        habit = progress.habit();
        detectiveMedals = progress.detectiveMedals();
        progress.opponents()
                .forEach((host, opponent) -> opponents.add(new OpponentCard(messages, host, opponent, random)));
    }

    @Override
    public String template() {
        return "stats/stats-medals";
    }

    public String getHeading() {
        int others = opponents.stream().mapToInt(OpponentCard::medalsWon).sum();
        String all = messages.text("stats.medals", others + detectiveMedals);
        // No card shows Detective's, so the heading accounts for them.
        return detectiveMedals == 0 ? all : messages.text("stats.inDetective", all, others == 0 ? 0 : detectiveMedals);
    }

    /** Whether the player is getting better, judged against the opponent who was played most. */
    public String getProgress() {
        OpponentCard most = Collections.max(
                opponents, Comparator.comparingInt(card -> card.trend().skills().size()));
        Trend trend = most.trend();
        String evidence = trend.direction() == Trend.Direction.TOO_EARLY
                ? messages.text(
                        "stats.playMore", Trend.ENOUGH_ROUNDS - trend.skills().size())
                : messages.text("stats.evidence", most.getName(), trend.first(), trend.latest(), trend.compared());
        return messages.name("stats.answer", trend.direction()) + " " + evidence;
    }

    public List<OpponentCard> getOpponents() {
        return opponents;
    }

    public boolean isHabitShown() {
        return habit.isPresent();
    }

    public String getHabit() {
        return habit.map(found -> messages.text(
                        "stats.habit", messages.name("mistake.name", found.mistake()), found.rounds(), found.outOf()))
                .orElse("");
    }

    public String getTip() {
        return habit.map(found -> messages.name("mistake.tip", found.mistake())).orElse("");
    }

    public String getLesson() {
        return habit.map(found ->
                        messages.text("review.learn", messages.name("learn.lesson", Lesson.teaching(found.mistake()))))
                .orElse("");
    }

    public void learn() {
        habit.ifPresent(found -> navigator.go(new Route.LearnStep(Lesson.teaching(found.mistake()))));
    }
}
