require "retriable"
require "ruby_llm"

class EndlessJob < ApplicationJob
  retry_on RubyLLM::RateLimitError, wait: 10.seconds, attempts: :unlimited

  def perform(text)
    RubyLLM.embed(text) # expect: warning "no cap and no backoff"
  end
end

class DefaultJob < ApplicationJob
  retry_on RubyLLM::RateLimitError

  def perform(text)
    RubyLLM.embed(text) # expect: info "up to 5 attempts"
  end
end

class GrowingJob < ApplicationJob
  retry_on RubyLLM::RateLimitError, wait: :polynomially_longer, attempts: 8

  def perform(text)
    RubyLLM.embed(text) # expect: sound
  end
end

class MailJob < ApplicationJob
  retry_on Net::OpenTimeout, attempts: :unlimited

  def perform(mail)
    mail.deliver_now
  end
end

def with_defaults(text)
  Retriable.retriable { RubyLLM.embed(text) } # expect: sound
end

def without_a_wait(text)
  Retriable.retriable(tries: 4, base_interval: 0) do # expect: info "up to 4 attempts"
    RubyLLM.embed(text)
  end
end
