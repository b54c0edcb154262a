package hunch.app.service.school;

import hunch.app.model.StoredHandIn;
import hunch.core.coach.Understanding;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What one pupil has handed in for one assignment.
 *
 * @param lines more than one means more than one go
 * @param begun whether they have begun it on this machine
 */
public record MarkbookCell(List<StoredHandIn> lines, boolean begun) {
    private static final Comparator<StoredHandIn> WEAKEST_FIRST = Comparator.comparing(StoredHandIn::understanding)
            .thenComparingInt(line -> line.skill().orElse(0))
            .thenComparing(StoredHandIn::code);

    public MarkbookCell {
        lines = lines.stream().sorted(WEAKEST_FIRST).toList();
    }

    /** The line that counts. Of several it is the weakest, since a second go knows the secrets. */
    public Optional<StoredHandIn> counted() {
        return lines.isEmpty() ? Optional.empty() : Optional.of(lines.get(0));
    }

    public boolean isIn() {
        return !lines.isEmpty();
    }

    public boolean is(Understanding verdict) {
        return isIn() && lines.get(0).understanding() == verdict;
    }
}
