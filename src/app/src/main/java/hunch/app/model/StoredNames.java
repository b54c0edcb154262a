package hunch.app.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

/** How enums and lists are spelled in files. Renaming a stored constant is a change of format. */
public final class StoredNames {
    private StoredNames() {}

    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> E constant(Class<E> type, String name) {
        return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
    }

    public static String numbers(List<Integer> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    public static List<Integer> numbers(String text) {
        var numbers = new ArrayList<Integer>();
        for (var tokens = new StringTokenizer(text); tokens.hasMoreTokens(); ) {
            numbers.add(Integer.valueOf(tokens.nextToken()));
        }
        return numbers;
    }
}
