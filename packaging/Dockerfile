# Build it in a folder that holds a static Linux binary, named kubehazard.
FROM alpine:3.23
RUN apk add --no-cache ca-certificates curl git helm openssh-client
COPY --chmod=755 kubehazard /usr/local/bin/
# Any user may write here, so `docker run --user` works.
ENV HOME=/tmp
# There is no ENTRYPOINT, as GitLab and other CI start a shell.
CMD ["kubehazard", "--help"]
