package dev.ablate.api.access;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Finds the caller's token, from the Authorization header or else the session cookie. */
final class TokenFilter extends OncePerRequestFilter {
    private static final String BEARER = "Bearer ";

    private final Tokens tokens;
    private final Sessions sessions;
    private final HandlerExceptionResolver problems;

    TokenFilter(Tokens tokens, Sessions sessions, HandlerExceptionResolver problems) {
        this.tokens = tokens;
        this.sessions = sessions;
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            tokenOf(request)
                    .ifPresent(token -> SecurityContextHolder.getContext()
                            .setAuthentication(
                                    UsernamePasswordAuthenticationToken.authenticated(token, null, List.of())));
            chain.doFilter(request, response);
        } catch (RuntimeException e) {
            // Finding the token and checking its rights both need the database, which may be away.
            if (problems.resolveException(request, response, null, e) == null) {
                throw e;
            }
        }
    }

    private Optional<Token> tokenOf(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return tokens.findByHash(
                    Secrets.hash(header.substring(BEARER.length()).strip()));
        }
        return Optional.ofNullable(Sessions.cookieOf(request))
                .flatMap(cookie -> sessions.find(Sessions.Kind.COOKIE, cookie));
    }
}
