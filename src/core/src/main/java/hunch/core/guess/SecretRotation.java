package hunch.core.guess;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Draws secrets so that each comes once before any comes again. */
public final class SecretRotation {
    private SecretRotation() {}

    /** Returns a secret that the current pass through all of them lacks. A new pass does not begin as the last ended. */
    public static int next(Secrets secrets, List<Integer> met, RandomGenerator random) {
        var thisPass = new HashSet<Integer>();
        for (int secret : met) {
            if (thisPass.size() == secrets.count()) {
                thisPass.clear();
            }
            if (secrets.contains(secret)) {
                thisPass.add(secret);
            }
        }
        Set<Integer> barred = thisPass.size() == secrets.count() ? Set.of(met.get(met.size() - 1)) : thisPass;
        int[] open = IntStream.range(0, secrets.count())
                .map(secrets::get)
                .filter(secret -> !barred.contains(secret))
                .toArray();
        return open[random.nextInt(open.length)];
    }
}
