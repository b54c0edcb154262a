package hunch.app.service.detective;

import hunch.app.model.DetectiveAttempt;
import hunch.core.coach.Medal;
import java.util.List;
import java.util.OptionalDouble;

/** Totals over the games of one level or size that count. */
public record DetectiveTally(List<DetectiveAttempt> games) {
    public int played() {
        return games.size();
    }

    public int won() {
        return played() - count(Medal.NONE);
    }

    public int count(Medal medal) {
        return (int) games.stream().filter(game -> game.medal() == medal).count();
    }

    /** The best medal at 0, the second best at 1, and so on. */
    public Medal medal(int rank) {
        return games.stream()
                .map(DetectiveAttempt::medal)
                .sorted()
                .skip(rank)
                .findFirst()
                .orElse(Medal.NONE);
    }

    /** The mean number of tickets that a win took. */
    public OptionalDouble ticketsToWin() {
        return games.stream()
                .filter(DetectiveAttempt::isWon)
                .mapToInt(game -> game.progress().played().size())
                .average();
    }

    /** A hinted round shows the coach's skill, not the player's, and is left out. */
    public OptionalDouble meanSkill() {
        return games.stream()
                .filter(game -> game.progress().hints() == 0)
                .flatMapToInt(game -> game.skill().stream())
                .average();
    }
}
