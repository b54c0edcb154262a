package hunch.app.service.school;

import hunch.app.model.StoredHandIn;
import hunch.core.challenge.PlayerName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Lines that wait for the teacher to say whose they are: all under a name that is no pupil's, or a single one under
 * a name that several pupils share.
 */
public record UnlinkedName(Markbook markbook, List<StoredHandIn> lines) {
    static List<UnlinkedName> in(Markbook markbook) {
        Function<StoredHandIn, Object> group =
                line -> markbook.register().called(line.name()).isEmpty() ? line.name() : line;
        return markbook.unlinked().stream()
                .collect(Collectors.groupingBy(group, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(lines -> new UnlinkedName(markbook, lines))
                .toList();
    }

    public PlayerName name() {
        return lines.get(0).name();
    }

    public boolean isShared() {
        return !markbook.register().called(name()).isEmpty();
    }
}
