package hunch.bench;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts the packaged app and the baseline in turn, and watches both from outside: Xvfb's pixels and /proc. */
public final class StartupTimes {
    private static final int RUNS = 21;
    private static final Duration STILL = Duration.ofMillis(1500);
    private static final Duration IDLE = Duration.ofSeconds(15);
    private static final Duration POLL = Duration.ofMillis(4);
    private static final int PIXEL_STRIDE = 61;

    private record Launch(double millis, double megabytes) {}

    private final IntBuffer screen;
    private final Path dataHome;

    private StartupTimes(Path scratch) throws IOException {
        try (var file = FileChannel.open(scratch.resolve("Xvfb_screen0"))) {
            screen = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()).asIntBuffer();
        }
        dataHome = scratch;
    }

    public static void main(String[] args) throws IOException {
        var bench = new StartupTimes(Path.of(args[0]));
        // With a history, so that SQLite's memory counts.
        PastRounds.add(bench.dataHome.resolve("hunch"), 200);
        List<String> hunch = List.of(args[1]);
        bench.compare(
                hunch,
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-p",
                        javaFxIn(Path.of(args[3])),
                        "--add-modules=javafx.controls",
                        "-cp",
                        args[2],
                        EmptyWindow.class.getName()));
        System.out.printf(
                "CPU when left alone: %.2f%% of a core at home, %.2f%% in a round%n",
                bench.idlePercent(hunch), bench.idlePercent(List.of(args[1], "number")));
    }

    private static String javaFxIn(Path jars) throws IOException {
        try (Stream<Path> all = Files.list(jars)) {
            return all.map(Path::toString)
                    .filter(jar -> jar.matches(".*javafx-(base|graphics|controls)-.*linux.*"))
                    .collect(Collectors.joining(":"));
        }
    }

    private void compare(List<String> hunch, List<String> baseline) throws IOException {
        var ours = new ArrayList<Launch>();
        var theirs = new ArrayList<Launch>();
        // Once each, to fill the disk cache.
        launch(hunch);
        launch(baseline);
        for (int run = 0; run < RUNS; run++) {
            ours.add(launch(hunch));
            theirs.add(launch(baseline));
        }
        print("Launch to painted, ms", median(ours, Launch::millis), median(theirs, Launch::millis));
        print("Resident memory, MB", median(ours, Launch::megabytes), median(theirs, Launch::megabytes));
    }

    private Launch launch(List<String> command) throws IOException {
        long start = System.nanoTime();
        Process process = start(command);
        try {
            double millis = (lastChange(process) - start) / 1e6;
            String resident = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmRSS"))
                    .findFirst()
                    .orElseThrow();
            return new Launch(millis, Long.parseLong(resident.replaceAll("\\D", "")) * 1024 / 1e6);
        } finally {
            end(process);
        }
    }

    private double idlePercent(List<String> command) throws IOException {
        Process process = start(command);
        try {
            pause(STILL.multipliedBy(4));
            Duration before = process.info().totalCpuDuration().orElseThrow();
            pause(IDLE);
            return 100.0
                    * process.info()
                            .totalCpuDuration()
                            .orElseThrow()
                            .minus(before)
                            .toNanos()
                    / IDLE.toNanos();
        } finally {
            end(process);
        }
    }

    private Process start(List<String> command) throws IOException {
        var builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("XDG_DATA_HOME", dataHome.toString());
        return builder.start();
    }

    private static void end(Process process) {
        process.destroyForcibly().onExit().join();
        pause(STILL.dividedBy(4));
    }

    /** When the screen last changed before it stayed still. */
    private long lastChange(Process process) {
        int blank = picture();
        int last = blank;
        long changed = System.nanoTime();
        while (last == blank || System.nanoTime() - changed < STILL.toNanos()) {
            if (!process.isAlive()) {
                throw new IllegalStateException("It ended with status " + process.exitValue());
            }
            pause(POLL);
            int now = picture();
            changed = now == last ? changed : System.nanoTime();
            last = now;
        }
        return changed;
    }

    private int picture() {
        int hash = 0;
        for (int pixel = 0; pixel < screen.limit(); pixel += PIXEL_STRIDE) {
            hash = 31 * hash + screen.get(pixel);
        }
        return hash;
    }

    private static void pause(Duration time) {
        Pause.millis(time.toMillis());
    }

    private static double median(List<Launch> launches, ToDoubleFunction<Launch> measure) {
        return launches.stream().mapToDouble(measure).sorted().toArray()[launches.size() / 2];
    }

    private static void print(String what, double ours, double theirs) {
        System.out.printf("%s: Hunch %.0f, baseline %.0f, ratio %.2f%n", what, ours, theirs, ours / theirs);
    }
}
