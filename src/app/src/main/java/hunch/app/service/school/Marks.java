package hunch.app.service.school;

import hunch.app.model.StoredNames;
import hunch.app.service.export.Csv;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Scale;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVPrinter;

/** A class's marks for one assignment, by name. The same line twice counts once; different lines both count. */
public final class Marks {
    private final List<PupilMark> all;
    private final Map<PlayerName, Long> linesByPupil;

    public Marks(Collection<HandIn> handIns) {
        this(handIns.stream().distinct().map(PupilMark::of));
    }

    private Marks(Stream<PupilMark> marks) {
        // A key has its accents after their letters, so it sorts much as a register does.
        all = marks.distinct()
                .sorted(Comparator.comparing(mark -> mark.pupil().key()))
                .toList();
        linesByPupil = all.stream().collect(Collectors.groupingBy(PupilMark::pupil, Collectors.counting()));
    }

    Marks with(Collection<HandIn> more) {
        return new Marks(Stream.concat(all.stream(), more.stream().map(PupilMark::of)));
    }

    public List<PupilMark> all() {
        return all;
    }

    public int pupils() {
        return linesByPupil.size();
    }

    /** How many different lines there are under this name. More than one means more than one go. */
    public int lines(PlayerName pupil) {
        return linesByPupil.getOrDefault(pupil, 0L).intValue();
    }

    public OptionalDouble meanSkill() {
        return all.stream().flatMapToInt(mark -> mark.skill().stream()).average();
    }

    /** The columns are promised for good. */
    public void writeCsv(Appendable out) throws IOException {
        CSVPrinter csv = Csv.printer(
                out,
                "player",
                "rounds",
                "won",
                "skill",
                "guesses",
                "hinted",
                "habit",
                "first_guesses",
                "lines",
                "hand_in");
        for (PupilMark mark : all) {
            Scale scale = mark.handIn().assignment().rules().scale();
            csv.printRecord(
                    Csv.text(mark.pupil().text()),
                    mark.handIn().rounds().size(),
                    mark.won(),
                    mark.skill().isPresent() ? mark.skill().getAsInt() : "",
                    mark.guesses(),
                    mark.handIn().hinted().size(),
                    mark.habit().map(StoredNames::name).orElse(""),
                    Csv.list(mark.firstGuesses().stream().map(scale::label)),
                    lines(mark.pupil()),
                    mark.handIn().line());
        }
        csv.flush();
    }
}
