package hunch.app.service.school;

import hunch.app.model.Pupil;
import hunch.core.challenge.NamesInText;
import hunch.core.challenge.PlayerName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Matches the names on hand-ins to a class's pupils. */
public final class Register {
    private static final int MOST_SUGGESTIONS = 3;

    private final List<Pupil> pupils;
    private final Map<Pupil, Set<PlayerName>> spellings = new LinkedHashMap<>();
    private final Map<PlayerName, List<Pupil>> byExactName = new HashMap<>();
    private final Map<PlayerName, List<Pupil>> bySpelling = new HashMap<>();

    public Register(List<Pupil> pupils) {
        this.pupils = pupils;
        for (Pupil pupil : pupils) {
            var names = new LinkedHashSet<>(pupil.aliases());
            NamesInText.name(pupil.name()).ifPresent(names::add);
            names.forEach(name -> byExactName
                    .computeIfAbsent(name, first -> new ArrayList<>())
                    .add(pupil));
            names.addAll(inEitherOrder(pupil.name()));
            pupil.aliases().forEach(alias -> names.addAll(inEitherOrder(alias.text())));
            names.forEach(name ->
                    bySpelling.computeIfAbsent(name, first -> new ArrayList<>()).add(pupil));
            spellings.put(pupil, names);
        }
    }

    public List<Pupil> pupils() {
        return pupils;
    }

    /** Everyone who may go by this name. Kim Li is not taken for Li Kim while the class has both. */
    public List<Pupil> called(PlayerName name) {
        return byExactName.getOrDefault(name, bySpelling.getOrDefault(name, List.of()));
    }

    /** The pupil of this name, unless there is none or several. */
    public Optional<Pupil> only(PlayerName name) {
        List<Pupil> called = called(name);
        return called.size() == 1 ? Optional.of(called.get(0)) : Optional.empty();
    }

    /** Every name that a pupil may have played under. */
    public Set<PlayerName> spellings(Pupil pupil) {
        return spellings.getOrDefault(pupil, Set.of());
    }

    /** The spellings of each pupil. */
    public List<Set<PlayerName>> spellings() {
        return List.copyOf(spellings.values());
    }

    /** The few pupils whose names are most like this one, the likeliest first. */
    public List<Pupil> likely(PlayerName name) {
        if (!called(name).isEmpty()) {
            return called(name);
        }
        ToIntFunction<Pupil> likeness = pupil -> NameLikeness.of(name.text(), pupil.name());
        return pupils.stream()
                .filter(pupil -> likeness.applyAsInt(pupil) > 0)
                .sorted(Comparator.comparingInt(likeness).reversed())
                .limit(MOST_SUGGESTIONS)
                .toList();
    }

    // Nothing says where the first names end, so the name is turned round at each gap, with and without a comma.
    private static List<PlayerName> inEitherOrder(String name) {
        List<String> words = List.of(name.strip().split("[\\s,]+"));
        var forms = new ArrayList<String>();
        for (int gap = 1; gap < words.size(); gap++) {
            String front = String.join(" ", words.subList(0, gap));
            String back = String.join(" ", words.subList(gap, words.size()));
            forms.addAll(List.of(front + " " + back, back + " " + front, front + ", " + back, back + ", " + front));
        }
        return forms.stream().flatMap(form -> NamesInText.name(form).stream()).toList();
    }
}
