/*
 * The least that a server can do for `meanwhile load`: read what clients send and drop it, and write each client one
 * frame per tick. It answers the two HTTP calls of a bot with constants.
 *
 * Usage: floor PORT TICK_MILLIS FRAME_BYTES
 */
#define _GNU_SOURCE
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

enum { MAX_FDS = 16384, SLOT_MILLIS = 5, MAX_FRAME = 65535, HEADER = 4 };

static int port, slots, frame_bytes, last_fd;
static char upgraded[MAX_FDS];
static char frame[HEADER + MAX_FRAME];

static void answer(int fd, const char *request) {
  char body[128], response[256];
  request += strspn(request, "{}"); /* The body of the call before, if that came after its head. */
  if (strncmp(request, "GET ", 4) == 0) {
    upgraded[fd] = 1;
    snprintf(response, sizeof response, "HTTP/1.1 101 Switching Protocols\r\n\r\n");
  } else if (strncmp(request, "POST ", 5) == 0) {
    int length = snprintf(body, sizeof body, "{\"accessToken\":\"none\",\"url\":\"ws://127.0.0.1:%d/?none\"}", port);
    snprintf(response, sizeof response, "HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s", length, body);
  } else {
    return;
  }
  send(fd, response, strlen(response), MSG_NOSIGNAL);
}

static void receive(int fd) {
  char message[4096];
  ssize_t length = recv(fd, message, sizeof message - 1, 0);
  if (length <= 0) {
    upgraded[fd] = 0;
    close(fd);
  } else if (!upgraded[fd]) {
    message[length] = '\0';
    answer(fd, message);
  }
}

/* Like the platform, it spreads clients over the interval. */
static void send_frames(long slot) {
  int length = sprintf(frame + HEADER, "{\"tick\":%ld,\"view\":\"", slot / slots);
  frame[HEADER + length] = 'x';
  for (int fd = (int) (slot % slots); fd <= last_fd; fd += slots) {
    if (upgraded[fd]) send(fd, frame, HEADER + frame_bytes, MSG_NOSIGNAL);
  }
}

static void watch(int poller, int fd) {
  struct epoll_event event = {.events = EPOLLIN, .data.fd = fd};
  epoll_ctl(poller, EPOLL_CTL_ADD, fd, &event);
}

static int listen_on_loopback(void) {
  int fd = socket(AF_INET, SOCK_STREAM, 0), on = 1;
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  if (bind(fd, (struct sockaddr *) &address, sizeof address) != 0 || listen(fd, 1024) != 0) {
    perror("floor");
    exit(1);
  }
  return fd;
}

int main(int argc, char **argv) {
  if (argc != 4 || (frame_bytes = atoi(argv[3])) < 126 || frame_bytes > MAX_FRAME) {
    fputs("Usage: floor PORT TICK_MILLIS FRAME_BYTES (126 to 65535)\n", stderr);
    return 2;
  }
  port = atoi(argv[1]);
  slots = atoi(argv[2]) / SLOT_MILLIS;
  memset(frame, 'x', sizeof frame);
  memcpy(frame, (char[]){(char) 0x81, 126, (char) (frame_bytes >> 8), (char) frame_bytes}, HEADER);
  memcpy(frame + HEADER + frame_bytes - 2, "\"}", 2);

  int listener = listen_on_loopback(), timer = timerfd_create(CLOCK_MONOTONIC, 0), poller = epoll_create1(0);
  struct timespec interval = {.tv_nsec = SLOT_MILLIS * 1000000L};
  timerfd_settime(timer, 0, &(struct itimerspec){interval, interval}, NULL);
  watch(poller, listener);
  watch(poller, timer);
  puts("floor is ready at its port");
  fflush(stdout);

  for (long slot = 0;;) {
    struct epoll_event events[256];
    int ready = epoll_wait(poller, events, 256, -1);
    for (int i = 0; i < ready; i++) {
      int fd = events[i].data.fd;
      uint64_t due;
      if (fd == listener) {
        int client = accept4(listener, NULL, NULL, SOCK_NONBLOCK);
        if (client < 0 || client >= MAX_FDS) return 1;
        if (client > last_fd) last_fd = client;
        watch(poller, client);
      } else if (fd != timer) {
        receive(fd);
      } else if (read(timer, &due, sizeof due) > 0) {
        while (due-- > 0) send_frames(slot++);
      }
    }
  }
}
