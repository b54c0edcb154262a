package hunch.app.testing;

import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium from the PATH, and a server on this machine for one page. */
public final class Browser implements AutoCloseable {
    public final ChromeDriver driver;
    public final List<String> requests = new CopyOnWriteArrayList<>();

    private final HttpServer server;
    private volatile Path served;

    public Browser() throws IOException {
        var options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        // Named, or Selenium would go looking for a driver to download.
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            requests.add(path);
            byte[] body = path.equals("/page.html")
                    ? Files.readAllBytes(served)
                    : "<iframe sandbox=allow-scripts src=page.html width=700 height=560></iframe>"
                            .getBytes(StandardCharsets.UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.getResponseHeaders().add("Cache-Control", "no-store");
            exchange.sendResponseHeaders(200, body.length);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write(body);
            }
        });
        server.start();
    }

    public void openFromDisk(Path page) {
        driver.get(page.toUri().toString());
        awaitPage();
    }

    public void openFromServer(Path page) {
        serve(page, "page.html");
        awaitPage();
    }

    public void openInSandbox(Path page) {
        serve(page, "frame.html");
        driver.switchTo().frame(0);
        awaitPage();
    }

    public void reload() {
        driver.navigate().refresh();
        awaitPage();
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public String text(String selector) {
        return find(selector).getDomProperty("textContent");
    }

    /** Puts text into whatever has the focus, and presses Enter. Not key by key, which cannot type every script. */
    public void enter(String text) {
        WebElement focused = driver.switchTo().activeElement();
        if (!text.isEmpty()) {
            driver.executeScript(
                    "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'));",
                    focused,
                    text);
        }
        focused.sendKeys(Keys.ENTER);
    }

    @Override
    public void close() {
        driver.quit();
        server.stop(0);
    }

    private void serve(Path page, String name) {
        served = page;
        requests.clear();
        driver.get("http://127.0.0.1:" + server.getAddress().getPort() + "/" + name);
    }

    private void awaitPage() {
        find("section:not([hidden])");
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
    }
}
