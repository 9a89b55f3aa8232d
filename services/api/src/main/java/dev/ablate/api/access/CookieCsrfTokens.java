package dev.ablate.api.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRepository;
import org.springframework.security.web.csrf.DefaultCsrfToken;

/** A session's CSRF token follows from its cookie, so there is nothing to store. */
final class CookieCsrfTokens implements CsrfTokenRepository {
    /**
     * A browser adds cookies to another site's requests, but never a token. Signing in is safe as well: its body must be
     * JSON, which another site cannot send.
     */
    static boolean isAtRisk(HttpServletRequest request) {
        boolean signsIn =
                request.getMethod().equals("POST") && request.getRequestURI().equals("/api/v1/session");
        return CsrfFilter.DEFAULT_CSRF_MATCHER.matches(request) && Sessions.cookieOf(request) != null && !signsIn;
    }

    @Override
    public CsrfToken generateToken(HttpServletRequest request) {
        String cookie = Sessions.cookieOf(request);
        return new DefaultCsrfToken(
                "X-CSRF-Token", "_csrf", cookie == null ? Secrets.create() : Sessions.csrfTokenOf(cookie));
    }

    @Override
    public CsrfToken loadToken(HttpServletRequest request) {
        return generateToken(request);
    }

    @Override
    public void saveToken(@Nullable CsrfToken token, HttpServletRequest request, HttpServletResponse response) {}
}
