package hunch.web;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A pupil's rounds. They are stored as the name and then a line for each round: its guesses as positions, with an h
 * for a hint. Every change starts from what is stored, so a second tab is no second attempt.
 */
final class PupilWork {
    private static final String HINT = "h";

    private final Assignment assignment;
    private final Storage storage;
    private final PlayerName pupil;
    private final List<Round> rounds = new ArrayList<>();
    private final Set<Integer> hinted = new HashSet<>();
    private String stored = "";

    PupilWork(Assignment assignment, Storage storage, PlayerName typed) {
        this.assignment = assignment;
        this.storage = storage;
        String saved = storage.get(typed.key());
        pupil = saved.isEmpty() ? typed : PlayerName.of(saved.split("\n", -1)[0]);
        load(saved);
    }

    PlayerName pupil() {
        return pupil;
    }

    boolean isBegun() {
        return !stored.isEmpty();
    }

    boolean isKept() {
        return storage.isKept();
    }

    /** The index of the first round that is not over, or the number of rounds if all are. */
    int next() {
        return (int) rounds.stream().filter(Round::isOver).count();
    }

    Attempt attempt(int index) {
        return new Attempt("", rounds.get(index), Origin.CODE, hinted.contains(index), null, null, null);
    }

    HandIn handIn() {
        return new HandIn(assignment, pupil, rounds, hinted);
    }

    /** Takes in what another tab has played meanwhile, and says whether there was any. */
    boolean catchUp() {
        String saved = storage.get(pupil.key());
        boolean moved = !saved.isEmpty() && !saved.equals(stored);
        if (moved) {
            load(saved);
        }
        return moved;
    }

    /** Throws {@link RefusedException} for a guess that was made before. */
    void guess(int index, int position) {
        rounds.set(index, rounds.get(index).play(position));
        save();
    }

    void hint(int index) {
        hinted.add(index);
        save();
    }

    private void load(String saved) {
        stored = saved;
        rounds.clear();
        hinted.clear();
        String[] lines = saved.split("\n", -1);
        for (Setup setup : assignment.setups(pupil)) {
            int index = rounds.size();
            Round round = Round.start(setup);
            for (String move : index + 1 < lines.length ? lines[index + 1].split(" ", -1) : new String[0]) {
                if (move.equals(HINT)) {
                    hinted.add(index);
                } else if (!move.isEmpty()) {
                    round = round.play(Integer.parseInt(move));
                }
            }
            rounds.add(round);
        }
    }

    private void save() {
        var text = new StringBuilder(pupil.text());
        for (int index = 0; index < rounds.size(); index++) {
            text.append('\n').append(hinted.contains(index) ? HINT : "");
            rounds.get(index).turns().forEach(turn -> text.append(' ').append(turn.guess()));
        }
        stored = text.toString();
        storage.put(pupil.key(), stored);
    }
}
