// The floor under any encrypted UDP game server: the traffic of a workload with no game behind it.
// The server opens each input datagram, and seals and sends each player's snapshot at 10 Hz, batched
// with recvmmsg, sendmmsg and segmentation offload. Bots run in a second process on the other core.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <netinet/udp.h>
#include <openssl/evp.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { DATAGRAM = 1200, HEADER = 12, TAG = 16, INPUT = 48, BATCH = 256, MAX_SEGMENTS = 8 };
enum { TICK_HZ = 30, TICKS_PER_SNAPSHOT = 3, BOT_SLICES_PER_SNAPSHOT = 20, WARMUP_S = 2 };

typedef struct {
  struct sockaddr_in address;
  EVP_CIPHER_CTX *inbound, *outbound;
  uint64_t nonce;
} Player;

static int players, snapshot_bytes, seconds;

static void require(int holds, const char *what) {
  if (!holds) {
    perror(what);
    exit(1);
  }
}

static double now(clockid_t clock) {
  struct timespec t;
  clock_gettime(clock, &t);
  return t.tv_sec + t.tv_nsec / 1e9;
}

static void sleep_until(double when) {
  double left = when - now(CLOCK_MONOTONIC);
  if (left > 0) usleep(left * 1e6);
}

static void pin(int core) {
  cpu_set_t set;
  CPU_ZERO(&set);
  CPU_SET(core, &set);
  require(sched_setaffinity(0, sizeof set, &set) == 0, "sched_setaffinity");
}

static EVP_CIPHER_CTX *cipher_for(int player) {
  uint8_t key[16] = {0};
  memcpy(key, &player, sizeof player);
  EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
  require(cipher && EVP_EncryptInit_ex(cipher, EVP_aes_128_gcm(), NULL, key, NULL), "AES-GCM");
  return cipher;
}

// One AES-GCM pass in place. Opening a datagram costs the same as sealing it, so this serves for both.
static void seal(EVP_CIPHER_CTX *cipher, uint64_t nonce, uint8_t *datagram, int length) {
  uint8_t iv[12] = {0};
  int written;
  memcpy(iv, &nonce, sizeof nonce);
  EVP_EncryptInit_ex(cipher, NULL, NULL, NULL, iv);
  EVP_EncryptUpdate(cipher, datagram + HEADER, &written, datagram + HEADER, length - HEADER - TAG);
  EVP_EncryptFinal_ex(cipher, datagram + length - TAG, &written);
  EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, TAG, datagram + length - TAG);
}

static struct msghdr message(struct sockaddr_in *address, struct iovec *part) {
  return (struct msghdr){
      .msg_name = address, .msg_namelen = sizeof *address, .msg_iov = part, .msg_iovlen = 1};
}

static long receive_inputs(int fd, Player *all) {
  static uint8_t data[BATCH][INPUT];
  static struct sockaddr_in from[BATCH];
  static struct iovec parts[BATCH];
  static struct mmsghdr messages[BATCH];
  long total = 0;
  for (int count = BATCH; count == BATCH;) {
    for (int i = 0; i < BATCH; i++) {
      parts[i] = (struct iovec){data[i], INPUT};
      messages[i].msg_hdr = message(&from[i], &parts[i]);
    }
    count = recvmmsg(fd, messages, BATCH, MSG_DONTWAIT, NULL);
    for (int i = 0; i < count; i++, total++) {
      uint32_t id;
      memcpy(&id, data[i], sizeof id);
      if (id >= (uint32_t)players) continue;
      all[id].address = from[i];
      seal(all[id].inbound, all[id].nonce++, data[i], INPUT);
    }
  }
  return total;
}

static long send_snapshots(int fd, Player *all, int phase) {
  static uint8_t data[BATCH][DATAGRAM * MAX_SEGMENTS];
  static struct iovec parts[BATCH];
  static struct mmsghdr messages[BATCH];
  long total = 0;
  int count = 0;
  for (int id = phase; id < players; id += TICKS_PER_SNAPSHOT) {
    Player *player = &all[id];
    if (player->address.sin_port) {
      for (int at = 0; at < snapshot_bytes; at += DATAGRAM) {
        int length = snapshot_bytes - at < DATAGRAM ? snapshot_bytes - at : DATAGRAM;
        if (length > HEADER + TAG) seal(player->outbound, player->nonce++, data[count] + at, length);
      }
      parts[count] = (struct iovec){data[count], snapshot_bytes};
      messages[count].msg_hdr = message(&player->address, &parts[count]);
      count++;
    }
    if (count == BATCH || (count && id + TICKS_PER_SNAPSHOT >= players)) {
      int sent = sendmmsg(fd, messages, count, 0);
      require(sent >= 0, "sendmmsg");
      total += sent;
      count = 0;
    }
  }
  return total;
}

static void serve(int fd) {
  pin(0);
  Player *all = calloc(players, sizeof *all);
  require(all != NULL, "calloc");
  for (int id = 0; id < players; id++) {
    all[id] = (Player){.inbound = cipher_for(id), .outbound = cipher_for(id)};
  }
  double start = now(CLOCK_MONOTONIC), wall = 0, cpu = 0;
  long inputs = 0, snapshots = 0;
  for (int tick = 0; tick < (WARMUP_S + seconds) * TICK_HZ; tick++) {
    if (tick == WARMUP_S * TICK_HZ) {
      wall = now(CLOCK_MONOTONIC), cpu = now(CLOCK_PROCESS_CPUTIME_ID);
      inputs = snapshots = 0;
    }
    inputs += receive_inputs(fd, all);
    snapshots += send_snapshots(fd, all, tick % TICKS_PER_SNAPSHOT);
    sleep_until(start + (tick + 1.0) / TICK_HZ);
  }
  wall = now(CLOCK_MONOTONIC) - wall, cpu = now(CLOCK_PROCESS_CPUTIME_ID) - cpu;
  printf("{\"server\":\"floor\",\"players\":%d,\"cpu_cores\":%.3f,\"bytes_per_client_s\":%.0f,"
         "\"inputs_per_client_s\":%.1f}\n",
         players, cpu / wall, (double)snapshots * snapshot_bytes / players / wall,
         inputs / wall / players);
  for (int id = 0; id < players; id++) {
    EVP_CIPHER_CTX_free(all[id].inbound);
    EVP_CIPHER_CTX_free(all[id].outbound);
  }
  free(all);
}

static void run_bots(struct sockaddr_in server) {
  pin(1);
  int *sockets = calloc(players, sizeof *sockets), on = 1;
  require(sockets != NULL, "calloc");
  for (int id = 0; id < players; id++) {
    require((sockets[id] = socket(AF_INET, SOCK_DGRAM, 0)) >= 0, "socket");
    setsockopt(sockets[id], SOL_UDP, UDP_GRO, &on, sizeof on);
    require(connect(sockets[id], (struct sockaddr *)&server, sizeof server) == 0, "connect");
  }
  static uint8_t snapshot[DATAGRAM * MAX_SEGMENTS], input[INPUT];
  int slices_per_second = BOT_SLICES_PER_SNAPSHOT * TICK_HZ / TICKS_PER_SNAPSHOT;
  double start = now(CLOCK_MONOTONIC);
  for (int slice = 0; slice < (WARMUP_S + seconds + 1) * slices_per_second; slice++) {
    for (int id = slice % BOT_SLICES_PER_SNAPSHOT; id < players; id += BOT_SLICES_PER_SNAPSHOT) {
      while (recv(sockets[id], snapshot, sizeof snapshot, MSG_DONTWAIT) > 0) {}
      memcpy(input, &id, sizeof id);
      send(sockets[id], input, sizeof input, 0);
    }
    sleep_until(start + (slice + 1.0) / slices_per_second);
  }
  free(sockets);
}

int main(int argc, char **argv) {
  if (argc == 4) {
    players = atoi(argv[1]);
    snapshot_bytes = atoi(argv[2]) / 10;
    seconds = atoi(argv[3]);
  }
  if (players < 1 || seconds < 1 || snapshot_bytes < 1 || snapshot_bytes > DATAGRAM * MAX_SEGMENTS) {
    fprintf(stderr, "usage: floor PLAYERS BYTES_PER_CLIENT_S(10..96000) SECONDS\n");
    return 2;
  }
  int fd = socket(AF_INET, SOCK_DGRAM, 0), buffer = 4 << 20, segment = DATAGRAM;
  require(fd >= 0, "socket");
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  socklen_t length = sizeof address;
  setsockopt(fd, SOL_SOCKET, SO_RCVBUF, &buffer, sizeof buffer);
  setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &buffer, sizeof buffer);
  require(setsockopt(fd, SOL_UDP, UDP_SEGMENT, &segment, sizeof segment) == 0, "UDP_SEGMENT");
  require(bind(fd, (struct sockaddr *)&address, length) == 0, "bind");
  getsockname(fd, (struct sockaddr *)&address, &length);
  pid_t bots = fork();
  require(bots >= 0, "fork");
  if (bots == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    run_bots(address);
    return 0;
  }
  serve(fd);
  int status;
  if (wait(&status) < 0 || status != 0) {
    fprintf(stderr, "the bots failed\n");
    return 1;
  }
  return 0;
}
